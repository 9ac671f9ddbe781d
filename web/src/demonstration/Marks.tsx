// The arrow and the labels over a picture of the model, be it flat or 3D.

import type { Scene } from '../core';
import './marks.css';

export type Point = [number, number];
/** From the model to the picture, whose middle is the origin and whose y grows downward. */
export type Project = (point: [number, number, number]) => Point;

/** How many letters' widths the model leaves room for, across its picture. */
export const ACROSS = 22;

interface Props {
  scene: Scene;
  project: Project;
  /** The size of a letter, and half the picture's width and height, in its units. */
  em: number;
  half: Point;
}

/** Where a line from `from` to `to` is when it is `short` of its end. */
function shortOf([x, y]: Point, [toX, toY]: Point, short: number): Point {
  const part = Math.max(0, 1 - short / Math.hypot(toX - x, toY - y));
  return [x + (toX - x) * part, y + (toY - y) * part];
}

function Arrow({ from, to, em }: { from: Point; to: Point; em: number }) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const neck = Math.max(0.5, Math.hypot(dx, dy) / em - 0.9);
  return (
    <path
      class="arrow"
      transform={`translate(${from.join(' ')}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI}) scale(${em})`}
      d={`M0-.16H${neck}v-.36l.9.52-.9.52v-.36H0z`}
    />
  );
}

export function Marks({ scene: { arrow, labels }, project, em, half }: Props) {
  const within = (value: number, most: number) => Math.max(-most, Math.min(most, value));
  return (
    <g class="marks" font-size={em} stroke-width={0.08 * em}>
      {arrow && <Arrow from={project(arrow[0])} to={project(arrow[1])} em={em} />}
      {labels.map(({ text, finish, place, at }) => {
        const [[x, y], end] = [project(place), project(at)];
        const spot: Point = [within(x, half[0] - (finish ? 1 : 1.8) * em), within(y, half[1] - em)];
        return (
          <g key={text} class={`mark ${finish ?? 'named'}`}>
            <path
              d={`M${end.join(' ')}L${shortOf(end, spot, (finish ? 0.7 : 0.95) * em).join(' ')}`}
            />
            {finish ? (
              <circle cx={spot[0]} cy={spot[1]} r={0.78 * em} />
            ) : (
              <circle cx={end[0]} cy={end[1]} r={0.17 * em} />
            )}
            <text x={spot[0]} y={spot[1]} dy="0.35em" stroke-width={0.3 * em}>
              {text}
            </text>
          </g>
        );
      })}
    </g>
  );
}
