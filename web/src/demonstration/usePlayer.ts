import { useEffect, useState } from 'preact/hooks';
import { model, type StepCommand } from '../core';
import { prefersStillness } from '../puzzle/motion';
import { useEffectEvent } from '../ui/hooks';

/** Draws the core's player at every frame while it plays. `times` has the milliseconds of each step. */
export function usePlayer(times: number[], first: number) {
  const [player] = useState(() => new (model().StepPlayer)());
  const apply = (command: StepCommand) =>
    player.send(command, Float64Array.from(times), first, performance.now());
  const opening = (step: number): StepCommand => ({ open: [step, !prefersStillness()] });
  const [place, setPlace] = useState(() => apply(opening(first)));
  const send = (command: StepCommand) => setPlace(apply(command));
  const onFrame = useEffectEvent(() => send('tick'));

  useEffect(() => {
    if (!place.playing) return;
    let frame = requestAnimationFrame(function tick() {
      onFrame();
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [place.playing]);
  return { ...place, send, open: (step: number) => send(opening(step)) };
}
