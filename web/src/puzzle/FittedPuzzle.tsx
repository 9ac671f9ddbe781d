import { useLayoutEffect, useRef } from 'preact/hooks';
import { core } from '../core';
import { TAP } from '../ui/strayTaps';
import * as at from './geometry';
import { Puzzle, type Props } from './Puzzle';

/** The puzzle, as large as a screen that does not scroll has room for. */
export function FittedPuzzle({ onPress, ...puzzle }: Props & { onPress?: () => void }) {
  const box = useRef<HTMLDivElement>(null);
  const press = useRef<{ from?: PointerEvent; isDrag?: boolean }>({});
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // Container units would do this, but not in the oldest Chrome that is supported.
    const measure = () => element.style.setProperty('--room', `${element.clientHeight}px`);
    const resizes = new ResizeObserver(measure);
    measure();
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  const rings = Math.min(core.ringsOf(puzzle.state).length, at.MOST_UNSCROLLED);
  return (
    <div
      class="picture"
      ref={box}
      style={{ '--shape': at.HEIGHT / at.width(rings) }}
      data-meaning={onPress && 'next'}
      onPointerDown={(event) => (press.current = { from: event, isDrag: false })}
      onPointerMove={({ clientX, clientY, pointerType }) => {
        const { from } = press.current;
        if (
          from &&
          pointerType === 'mouse' &&
          Math.hypot(clientX - from.clientX, clientY - from.clientY) >= TAP
        )
          press.current.isDrag = true;
      }}
      // Turning the 3D picture is not a press.
      onClick={() => press.current.isDrag || onPress?.()}
    >
      <Puzzle {...puzzle} />
    </div>
  );
}
