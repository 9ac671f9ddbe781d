// Plays one stage, and then waits.

import { useEffect, useState } from 'preact/hooks';
import { prefersStillness } from '../puzzle/motion';

/** Time for the camera to arrive and for the arrow to be seen, before anything moves. */
const LEAD_IN_MS = 900;
/** A slow frame, such as the first in 3D, must not skip part of the move. */
const LONGEST_FRAME_MS = 100;

interface Place {
  stage: number;
  /** From 0 to 1. */
  part: number;
  playing: boolean;
  waitMs: number;
  /** New each time that a stage is started. */
  take: object;
}

const startOf = (stage: number, playing = !prefersStillness()): Place => ({
  stage,
  part: 0,
  playing,
  waitMs: LEAD_IN_MS,
  take: {},
});

/** `times` has the milliseconds of each stage. */
export function usePlayer(times: number[], first: number) {
  const [place, setPlace] = useState(() => startOf(first));
  const ms = times[place.stage] ?? 1;

  useEffect(() => {
    if (!place.playing) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function advance(now) {
      const elapsed = Math.min(LONGEST_FRAME_MS, Math.max(0, now - before));
      before = now;
      setPlace((place) => {
        if (!place.playing) return place;
        if (place.waitMs > 0) return { ...place, waitMs: place.waitMs - elapsed };
        const part = Math.min(1, place.part + elapsed / ms);
        return { ...place, part, playing: part < 1 };
      });
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [place.playing, ms]);

  const stages = times.length - first;
  const replay = () => setPlace(startOf(place.stage, true));
  return {
    ...place,
    /** Through all the stages, from 0 to 1. Each has an equal share. */
    progress: (place.stage - first + place.part) / stages,
    scrub(progress: number) {
      const passed = Math.min(stages - 1, Math.floor(progress * stages));
      const part = progress * stages - passed;
      setPlace({ ...place, stage: first + passed, part, playing: false });
    },
    start: (stage: number) => setPlace(startOf(stage)),
    replay,
    toggle: () =>
      place.part === 1 ? replay() : setPlace({ ...place, playing: !place.playing, waitMs: 0 }),
  };
}
