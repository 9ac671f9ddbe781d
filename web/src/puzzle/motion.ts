import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { core, type MoveView, type State } from '../core';

/** What a view of the puzzle draws. */
export interface Moment {
  /** The state before the move, if there is one. */
  state: State;
  move?: MoveView;
  /** From 0 to 1. */
  progress: number;
  /** How far the bar has slid out of the rings at the finish, from 0 to 1. */
  freed?: number;
}

/** What a picture in 3D is given. */
export interface Shown {
  moment: Moment;
  lit: number[];
  mirror: boolean;
  onTap?: (ring: number) => void;
  /** Takes where each rod is drawn, in pixels from the middle. */
  onRods: (rods: number[] | undefined) => void;
}

/** With more than this waiting, the picture jumps ahead, so that it is never far behind the words. */
const MOST_WAITING = 12;

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Follows `state` one move at a time. Quick changes queue, and play faster until they are caught up. */
export function useMotion(state: State, moveMs: number): Moment {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const motion = useRef<{ moment: Moment; waiting: State[]; latest: State; moveMs: number }>({
    moment: { state, progress: 0 },
    waiting: [],
    latest: state,
    moveMs,
  }).current;
  motion.moveMs = moveMs;

  if (state !== motion.latest) {
    const animated = moveMs > 0 && !prefersStillness() && motion.waiting.length < MOST_WAITING;
    const move = animated ? core.moveBetween(motion.latest, state) : undefined;
    motion.latest = state;
    if (!move) Object.assign(motion, { moment: { state, progress: 0 }, waiting: [] });
    else if (motion.waiting.push(state) === 1)
      motion.moment = { ...motion.moment, move, progress: 0 };
  }

  const moving = motion.waiting.length > 0;
  useLayoutEffect(() => {
    if (!moving) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function advance(now) {
      const { moment, waiting } = motion;
      const progress =
        moment.progress + (Math.max(0, now - before) * waiting.length) / Math.max(1, motion.moveMs);
      before = now;
      if (progress < 1) motion.moment = { ...moment, progress };
      else {
        const reached = waiting.shift() ?? motion.latest;
        motion.moment = {
          state: reached,
          move: waiting[0] ? core.moveBetween(reached, waiting[0]) : undefined,
          progress: 0,
        };
      }
      redraw(undefined);
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [moving, motion]);

  return motion.moment;
}

const FREEING_MS = 1200;

/** Eases from 0 to 1 once the bar `isFree`, and is 0 until then. */
export function useFreeing(isFree: boolean): number {
  const [part, setPart] = useState(0);
  useLayoutEffect(() => {
    if (!isFree) return;
    const start = prefersStillness() ? -Infinity : performance.now();
    let frame = requestAnimationFrame(function advance(now) {
      const part = Math.max(0, Math.min(1, (now - start) / FREEING_MS));
      setPart(part * part * (3 - 2 * part));
      if (part < 1) frame = requestAnimationFrame(advance);
    });
    return () => {
      cancelAnimationFrame(frame);
      setPart(0);
    };
  }, [isFree]);
  return isFree ? part : 0;
}
