import { useLayoutEffect, useRef } from 'preact/hooks';
import { loseSolid, solidFailed } from './failure';
import { SceneView } from './SceneView';

export function useSceneView() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<SceneView>();
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    try {
      view.current = new SceneView(element);
    } catch {
      solidFailed.value = true;
    }
    element.addEventListener('webglcontextlost', loseSolid);
    return () => {
      element.removeEventListener('webglcontextlost', loseSolid);
      view.current?.release();
    };
  }, []);
  return { canvas, view };
}
