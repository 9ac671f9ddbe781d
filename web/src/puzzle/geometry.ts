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
/** The largest toy in the shops fits any phone, handle and all. More rings scroll sideways. */
export const MOST_UNSCROLLED = 13;
/** A ring is seen aslant, as an ellipse. */
const HALF_WIDE = 18;
const HALF_TALL = 42;

export const rodX = (ring: number) => TIP + 22 + ring * PITCH;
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
  const back = rodX(lead ?? 1) - TIP - 8;
  return back * drawnBack - (lead ? PITCH - 14 : back) * pushedUnder;
}

/** Lifted, ring 1 reaches past the tip's edge of the picture, so the picture gives way. */
export function pan({ rings: [first] }: Frame): number {
  if (first?.kind === 'dropping') return 12 * (1 - first.down);
  return first?.on ? 12 * first.lifted : 0;
}

/** The two halves of a ring that hangs from the origin. */
export function halves(open: number): { far: string; near: string } {
  const arc = (sweep: number) =>
    `M0 0A${HALF_WIDE * open} ${HALF_TALL} 0 0 ${sweep} 0 ${2 * HALF_TALL}`;
  return { far: arc(0), near: arc(1) };
}

/** Half the width of a ring's wire, with a little to spare. */
const ON_THE_WIRE = 4.5;
/** A near miss, as a multiple of the ring's own size. */
const NEAR = 1.5;

/** The ring that is drawn at a point. Rings lean across each other's columns, so the wire decides. */
export function ringAt(poses: RingPose[], x: number, y: number): number | undefined {
  const rings = poses.map(({ eye, lean, open }, index) => {
    const [dx, dy, turn] = [x - rodX(index + 1), y - eye, (lean * Math.PI) / 180];
    const across = (dx * Math.cos(turn) + dy * Math.sin(turn)) / (HALF_WIDE * open);
    const along = (dy * Math.cos(turn) - dx * Math.sin(turn)) / HALF_TALL - 1;
    // 0 at the ring's middle and 1 on its wire.
    const out = Math.hypot(across, along);
    const slope = Math.hypot(across / (HALF_WIDE * open), along / HALF_TALL) / out;
    return {
      ring: index + 1,
      out,
      wire: Math.abs(out - 1) / slope,
      column: Math.abs(dx),
    };
  });
  const nearest = (measure: 'wire' | 'out' | 'column', most: number) =>
    rings.filter((ring) => ring[measure] <= most).sort((a, b) => a[measure] - b[measure])[0]?.ring;
  return nearest('wire', ON_THE_WIRE) ?? nearest('out', NEAR) ?? nearest('column', PITCH / 2);
}
