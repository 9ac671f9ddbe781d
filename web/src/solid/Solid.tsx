import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../core';
import { SceneView, VIEWS, type Shot } from './SceneView';

export interface SolidProps extends Shot {
  mirror: boolean;
  onTap?: (ring: number) => void;
  /** There is no WebGL, or its context is lost. */
  onFail: () => void;
}

/** A press that moves less than this many pixels is a tap, not the start of an orbit. */
const TAP = 6;

export function Solid({ moment, lit, close, mirror, onTap, onFail }: SolidProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useRef<SceneView>();
  const pressed = useRef({ x: 0, y: 0 });
  const [view, setView] = useState<keyof typeof VIEWS>('slant');

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    try {
      scene.current = new SceneView(element);
    } catch {
      onFail();
    }
    element.addEventListener('webglcontextlost', onFail);
    return () => {
      element.removeEventListener('webglcontextlost', onFail);
      scene.current?.release();
    };
  }, []);
  useLayoutEffect(
    () => scene.current?.show({ moment, lit, close }),
    [moment.state, moment.move?.id, moment.progress, lit.join(), close],
  );
  useLayoutEffect(() => scene.current?.look(view, mirror), [mirror]);

  return (
    <div class="solid">
      <canvas
        ref={canvas}
        aria-hidden="true"
        onPointerDown={({ clientX: x, clientY: y }) => (pressed.current = { x, y })}
        onClick={({ clientX: x, clientY: y }) => {
          const isTap = Math.hypot(x - pressed.current.x, y - pressed.current.y) < TAP;
          const ring = isTap && scene.current?.ringAt(x, y);
          if (ring) onTap?.(ring);
        }}
      />
      <div class="solid-views" role="group" aria-label={t('view')}>
        {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((name) => (
          <button
            key={name}
            class="quiet"
            aria-pressed={name === view}
            onClick={() => {
              setView(name);
              scene.current?.look(name, mirror);
            }}
          >
            {t(`view-${name}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
