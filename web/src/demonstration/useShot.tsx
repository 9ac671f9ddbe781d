import type { Instant } from '../core';
import { settings } from '../shell/settings';
import { stagedView } from '../solid/load';
import { useWorded } from '../ui/hooks';
import { Figure } from './Figure';
import './shot.css';

/** One instant in 3D, or flat until that has loaded and where it cannot be had. A new `take` resets the camera. */
export function useShot(makeInstant: () => Instant, take: number) {
  const [staged, { mirror }] = [stagedView(), settings()];
  const { stage, solid, flat } = useWorded(() => {
    const instant = makeInstant();
    const { stage } = instant;
    return staged ? { stage, solid: instant.solid() } : { stage, flat: instant.flat() };
  }, [staged, makeInstant]);
  const picture = (
    <div class="action">
      {staged && solid && <staged.Staged {...solid} skin={staged.skin} {...{ mirror, take }} />}
      {flat && <Figure figure={flat} mirror={mirror} />}
    </div>
  );
  return { picture, stage, isFlat: !staged };
}
