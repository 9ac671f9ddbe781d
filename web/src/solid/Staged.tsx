// A move in the hands, in 3D.

import { useLayoutEffect } from 'preact/hooks';
import type { SolidScene } from '../core';
import { ACROSS, Marks } from '../demonstration/Marks';
import { useStable } from '../ui/hooks';
import { HandMeshes } from './HandMeshes';
import { useSceneView } from './useSceneView';

export const loadStaged = async () => ({ Staged, skin: await HandMeshes.load() });

interface StagedProps extends SolidScene {
  skin: HandMeshes;
  mirror: boolean;
  /** A new one takes the camera back from wherever it was dragged. */
  take: number;
}

/** In pixels. */
const LARGEST_LETTER = 22;

function Staged({ scene, pose, hands, skin, mirror, take }: StagedProps) {
  const { canvas, view, drawn } = useSceneView();
  useLayoutEffect(() => {
    skin.show(hands);
    view.current?.world.add(skin);
    view.current?.show({ pose, finishes: scene.finishes, mirror, framing: scene });
  }, [view, scene, pose, hands, skin, mirror]);

  const axes = useStable(scene.axes);
  useLayoutEffect(() => view.current?.look(axes[2]), [view, axes, take, mirror]);

  const { clientWidth: width = 0, clientHeight: height = 0 } = canvas.current ?? {};
  const across = Math.min(width, (height * scene.size[0]) / scene.size[1]);
  return (
    <div class="staged" aria-hidden="true">
      <canvas ref={canvas} />
      {drawn > 0 && (
        <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}>
          <Marks
            scene={scene}
            project={(point) => view.current?.project(point) ?? [0, 0]}
            em={Math.max(13, Math.min(LARGEST_LETTER, across / ACROSS))}
            half={[width / 2, height / 2]}
          />
        </svg>
      )}
    </div>
  );
}
