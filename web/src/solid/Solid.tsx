// The puzzle in 3D: on a table, to be played with, or in the hands, to be shown.

import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { core, model, t, type MessageKey, type SolidScene } from '../core';
import { ACROSS, Marks } from '../demonstration/Marks';
import type { Moment } from '../puzzle/motion';
import { useStable } from '../ui/hooks';
import { TAP } from '../ui/strayTaps';
import { useSceneView } from './useSceneView';

interface Props {
  moment: Moment;
  lit: number[];
  mirror: boolean;
  onTap?: (ring: number) => void;
}

export function Solid({ moment: { state, move, progress }, lit, mirror, onTap }: Props) {
  const rings = useStable({ moving: move?.rings ?? [], lit });
  const { canvas, view } = useSceneView();
  const pressed = useRef({ x: 0, y: 0 });
  const [views] = useState(model().solidViews);
  const [chosen, choose] = useState({ index: 0 });

  useLayoutEffect(() => {
    const on = Uint8Array.from(core.ringsOf(state), Number);
    const pose = model().solidPose(on, Uint8Array.from(rings.moving), progress, false);
    const finishes = pose.rings.map((_, index) =>
      rings.lit.includes(index + 1) ? 'lit' : 'brass',
    );
    view.current?.show({ pose, finishes, mirror });
  }, [view, state, rings, progress, mirror]);
  useLayoutEffect(() => {
    const [, eye] = views[chosen.index] ?? [];
    if (eye) view.current?.look(eye);
  }, [view, views, chosen, mirror]);

  return (
    <div class="solid">
      <canvas
        ref={canvas}
        aria-hidden="true"
        data-meaning={onTap && 'ring'}
        onPointerDown={({ clientX: x, clientY: y }) => (pressed.current = { x, y })}
        onClick={({ clientX: x, clientY: y }) => {
          const isTap = Math.hypot(x - pressed.current.x, y - pressed.current.y) < TAP;
          const ring = isTap && view.current?.ringAt(x, y);
          if (ring) onTap?.(ring);
        }}
      />
      <div
        class="solid-views"
        style={{ [mirror ? 'left' : 'right']: 4 }}
        role="group"
        aria-label={t('view')}
      >
        {views.map(([name], index) => (
          <button
            key={name}
            class="quiet"
            aria-pressed={index === chosen.index}
            onClick={() => choose({ index })}
          >
            {t(`view-${name}` as MessageKey)}
          </button>
        ))}
      </div>
    </div>
  );
}

interface StagedProps extends SolidScene {
  mirror: boolean;
  /** A new one takes the camera back from wherever it was dragged. */
  take: number;
}

/** In pixels. */
const LARGEST_LETTER = 22;

export function Staged({ scene, pose, mirror, take }: StagedProps) {
  const { canvas, view } = useSceneView();
  const [drawn, onDrawn] = useReducer((frames: number) => frames + 1, 0);
  useLayoutEffect(() => {
    if (view.current) view.current.onDrawn = () => onDrawn(undefined);
    view.current?.show({ pose, finishes: scene.finishes, mirror, framing: scene });
  }, [view, scene, pose, mirror]);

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
