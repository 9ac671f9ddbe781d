// The next ring, to be dragged through its real motion.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { core, model, t, type MoveView } from '../core';
import type { Shown } from '../puzzle/motion';
import { useStable } from '../ui/hooks';
import { TAP } from '../ui/strayTaps';
import { Trail, type Point } from './trail';
import { useSceneView } from './useSceneView';

interface Props extends Shown {
  next?: MoveView;
  onTap: (ring: number) => void;
  onDragged: (ring: number) => void;
}

/** In pixels. */
const GRIP = 20;
/** A ring held by its rim comes under the finger by this share with each movement. */
const SETTLING = 0.06;

export function Dragged({ moment, next, mirror, onTap, onDragged, onRods }: Props) {
  const { canvas, view, drawn } = useSceneView(onRods);
  const on = useStable(Uint8Array.from(core.ringsOf(moment.state), Number));
  // A move that was tapped plays out before the next can be dragged.
  const moving = useStable(Uint8Array.from((moment.move ?? next)?.rings ?? []));
  const drag = useMemo(() => model().solidDrag(on, moving), [on, moving]);
  const [reached, setReached] = useState({ drag, index: 0 });
  const index = reached.drag === drag ? reached.index : 0;
  const atRest = moment.freed || index / Math.max(1, drag.trail.length - 1);
  const progress = moment.move ? moment.progress : atRest;
  const press = useRef<{ start: Point; ring?: number; offset?: Point; moved?: boolean }>();

  useLayoutEffect(() => {
    const pose = model().solidPose(on, moving, progress, true);
    const finishes = pose.rings.map((_, ring) => (moving.includes(ring + 1) ? 'lit' : 'steel'));
    view.current?.show({ pose, finishes, mirror, framing: drag });
  }, [view, on, moving, drag, progress, mirror]);
  const eye = useStable(drag.eye);
  useLayoutEffect(() => {
    view.current?.holdStill();
    view.current?.look(eye);
  }, [view, eye, mirror]);

  const shown = drawn > 0 && !moment.move ? drag.trail : [];
  const trail = new Trail(shown.map((point) => view.current?.project(point) ?? [0, 0]));
  const [grip, end] = [trail.points[index], trail.points.at(-1)];
  const tip = view.current?.project(drag.tip);
  const { clientWidth: width = 0, clientHeight: height = 0 } = canvas.current ?? {};
  const placeOf = (event: PointerEvent): Point => [
    event.offsetX - width / 2,
    event.offsetY - height / 2,
  ];

  function take(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const [x, y] = placeOf(event);
    const isOnGrip = grip && Math.hypot(x - grip[0], y - grip[1]) <= 1.4 * GRIP;
    const ring = isOnGrip ? moving[0] : view.current?.ringAt(event.clientX, event.clientY);
    const offset: Point | undefined =
      grip && ring === moving[0] ? [x - grip[0], y - grip[1]] : undefined;
    press.current = { start: [x, y], ring, offset };
    canvas.current?.setPointerCapture(event.pointerId);
  }

  function pull(event: PointerEvent): void {
    const [held, [x, y]] = [press.current, placeOf(event)];
    if (!held?.ring || !event.isPrimary) return;
    held.moved ||= Math.hypot(x - held.start[0], y - held.start[1]) >= TAP;
    if (!held.moved || !held.offset || !grip) return;
    held.offset = [held.offset[0] * (1 - SETTLING), held.offset[1] * (1 - SETTLING)];
    const further = trail.follow(index, [x - held.offset[0], y - held.offset[1]]);
    if (!trail.isAtEnd(further)) return setReached({ drag, index: further });
    press.current = undefined;
    onDragged(held.ring);
  }

  /** Pulling at any other ring asks for its move, as a tap does. */
  function release(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const { ring, offset, moved } = press.current ?? {};
    press.current = undefined;
    if (ring && !(offset && moved)) onTap(ring);
  }

  return (
    <div class="solid dragged" aria-hidden="true">
      <canvas
        ref={canvas}
        data-meaning="ring"
        onPointerDown={take}
        onPointerMove={pull}
        onPointerUp={release}
        onPointerCancel={() => (press.current = undefined)}
      />
      {grip && end && tip && (
        <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}>
          <text x={tip[0]} y={tip[1] - 17} text-anchor="middle">
            {t('puzzle-tip')}
          </text>
          {/* From the end, so that the dots stay put as the line shortens. */}
          <polyline points={trail.points.slice(index).reverse().join(' ')} />
          <circle class="end" cx={end[0]} cy={end[1]} r={5} />
          <circle class="grip" cx={grip[0]} cy={grip[1]} r={GRIP} />
        </svg>
      )}
    </div>
  );
}
