import type { Figure as Drawn } from '../core';
import { ACROSS, Marks, type Project } from './Marks';
import '../puzzle/drawing.css';
import './figure.css';

interface Props {
  figure: Drawn;
  mirror: boolean;
  /** Fewer letters across, for a picture that is shown small. */
  across?: number;
}

/** The figure's strokes are in tenths of a millimetre. */
const TENTHS = 10;
const OUTLINE = 7;

/** The model as a drawing, which needs no WebGL and prints sharply. */
export function Figure({ figure: { scene, layers }, mirror, across = ACROSS }: Props) {
  const [width, height] = [TENTHS * scene.size[0], TENTHS * scene.size[1]];
  const side = mirror ? -1 : 1;
  const project: Project = (point) => {
    const along = (axis: number[]) =>
      TENTHS *
      axis.reduce((sum, part, i) => sum + part * ((point[i] ?? 0) - (scene.target[i] ?? 0)), 0);
    return [side * along(scene.axes[0]), -along(scene.axes[1])];
  };
  return (
    <svg
      class="drawing figure"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      aria-hidden="true"
    >
      <g transform={`scale(${side} 1)`}>
        {layers.map(([finish, strokes], index) => (
          <g key={index} class={finish}>
            {strokes.map(([thick, d], stroke) => (
              <path key={-1 - stroke} class="edge" d={d} stroke-width={thick + OUTLINE} />
            ))}
            {strokes.map(([thick, d], stroke) => (
              <path key={stroke} d={d} stroke-width={thick} />
            ))}
          </g>
        ))}
      </g>
      <Marks scene={scene} project={project} em={width / across} half={[width / 2, height / 2]} />
    </svg>
  );
}
