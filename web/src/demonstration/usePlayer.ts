import { useEffect, useState } from 'preact/hooks';
import { model, type StageCommand } from '../core';
import { prefersStillness } from '../puzzle/motion';
import { useEffectEvent } from '../ui/hooks';

/** Draws the core's player at every frame while it plays. `times` has the milliseconds of each stage. */
export function usePlayer(times: number[], first: number) {
  const [player] = useState(() => new (model().StagePlayer)());
  const apply = (command: StageCommand) =>
    player.send(command, Float64Array.from(times), first, performance.now());
  const opening = (stage: number): StageCommand => ({ open: [stage, !prefersStillness()] });
  const [place, setPlace] = useState(() => apply(opening(first)));
  const send = (command: StageCommand) => setPlace(apply(command));
  const onFrame = useEffectEvent(() => send('tick'));

  useEffect(() => {
    if (!place.playing) return;
    let frame = requestAnimationFrame(function tick() {
      onFrame();
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [place.playing]);
  return { ...place, send, open: (stage: number) => send(opening(stage)) };
}
