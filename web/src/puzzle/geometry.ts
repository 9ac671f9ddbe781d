// Where the drawing's parts are. The tip is on the left, and y grows downward.

import type { Frame, RingFrame } from '../core';

export const PITCH = 40;
export const TIP = 14;
export const FAR_RAIL = 62;
export const NEAR_RAIL = 80;
export const BASE = 182;
export const HEIGHT = 268;
export const ROD = 162;
const HANDLE = 66;

export const rodX = (ring: number) => TIP + 22 + ring * PITCH;
/** The middle of the ring, which leans toward the tip. */
export const ringX = (ring: number) => rodX(ring) - 18;
export const slotEnd = (rings: number) => rodX(rings) + 22;
export const width = (rings: number) => slotEnd(rings) + HANDLE;

export interface RingPose {
  eye: number;
  /** Degrees from hanging straight down. */
  lean: number;
  /** 1 as it hangs, and less as it turns edgewise. */
  open: number;
  /** In the slot, the whole ring is between the rails. */
  inSlot: boolean;
}

const RESTING = { on: { eye: 44, lean: 27 }, off: { eye: 100, lean: 36 } };
const LIFTED = { on: { eye: 27, lean: 80 }, off: { eye: 50, lean: 50 } };

const mix = (from: number, to: number, part: number) => from + (to - from) * part;

/** Where the drawing puts a ring for each phase of the model's timeline. */
export function ringPose(frame: RingFrame): RingPose {
  if (frame.kind === 'dropping') {
    const { down } = frame;
    return {
      eye: mix(LIFTED.on.eye, RESTING.off.eye, down),
      lean: mix(LIFTED.on.lean, RESTING.off.lean, down),
      open: 1 - 0.7 * Math.sin(Math.PI * down),
      inSlot: down < 0.9,
    };
  }
  const position = frame.on ? 'on' : 'off';
  const [from, to] = [RESTING[position], LIFTED[position]];
  return {
    eye: mix(from.eye, to.eye, frame.lifted),
    lean: mix(from.lean, to.lean, frame.lifted),
    open: 1,
    inSlot: false,
  };
}

/** How far the tip is from where it rests. It stops at the first rod that stands in the slot. */
export function tipShift({ lead, drawnBack, pushedUnder }: Frame): number {
  const back = rodX(lead || 1) - TIP - 8;
  return back * drawnBack - (lead ? PITCH - 14 : back) * pushedUnder;
}

/** Lifted, ring 1 reaches past the tip's edge of the picture, so the picture gives way. */
export function pan({ rings: [first] }: Frame): number {
  if (first?.kind === 'dropping') return 12 * (1 - first.down);
  return first?.on ? 12 * first.lifted : 0;
}

/** The two halves of a ring that hangs from the origin. */
export function halves(open: number): { far: string; near: string } {
  const arc = (sweep: number) => `M0 0A${18 * open} 42 0 0 ${sweep} 0 84`;
  return { far: arc(0), near: arc(1) };
}
