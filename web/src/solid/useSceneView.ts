import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Shown } from '../puzzle/motion';
import { useStable } from '../ui/hooks';
import { loseSolid, solidFailed } from './failure';
import { SceneView } from './SceneView';

/** The caller is drawn again after each frame, and `drawn` counts those. */
export function useSceneView(onRods?: Shown['onRods']) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<SceneView>();
  const [drawn, onDrawn] = useReducer((frames: number) => frames + 1, 0);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    try {
      view.current = new SceneView(element, () => onDrawn(undefined));
    } catch {
      solidFailed.value = true;
    }
    element.addEventListener('webglcontextlost', loseSolid);
    return () => {
      element.removeEventListener('webglcontextlost', loseSolid);
      view.current?.release();
    };
  }, []);
  const rods = useStable(drawn > 0 && onRods ? view.current?.rodsAcross() : undefined);
  useLayoutEffect(() => onRods?.(rods), [onRods, rods]);
  return { canvas, view, drawn };
}
