// The puzzle in 3D, on a table.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { core, model, t, type MessageKey } from '../core';
import type { Shown } from '../puzzle/motion';
import { useStable } from '../ui/hooks';
import { TAP } from '../ui/strayTaps';
import { useSceneView } from './useSceneView';

export function Solid({ moment, lit, mirror, onTap, onRods }: Shown) {
  const { state, move } = moment;
  const progress = move ? moment.progress : (moment.freed ?? 0);
  const rings = useStable({ moving: move?.rings ?? [], lit });
  const { canvas, view } = useSceneView(onRods);
  const pressed = useRef({ x: 0, y: 0 });
  const [views] = useState(model().solidViews);
  const [chosen, choose] = useState({ index: 0 });

  useLayoutEffect(() => {
    const on = Uint8Array.from(core.ringsOf(state), Number);
    const pose = model().solidPose(on, Uint8Array.from(rings.moving), progress, false);
    const finishes = pose.rings.map((_, index) =>
      rings.lit.includes(index + 1) ? 'lit' : 'steel',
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
