import { core } from '../core';
import * as at from './geometry';
import type { Moment } from './motion';
import './drawing.css';

interface Props {
  moment: Moment;
  /** The rings that stand out. */
  lit: number[];
  mirror: boolean;
  onTap?: (ring: number) => void;
  /** Rings whose position is not known yet. Each is only a dashed rod. */
  unread?: number[];
  /** The part to show, for a close-up. */
  crop?: { left?: number; top: number; width?: number; height: number };
}

/** A round wire: a dark edge, the metal, and a glint along its top. */
function Wire({ d }: { d: string }) {
  return (
    <>
      <path class="wire-edge" d={d} />
      <path class="wire" d={d} />
      <path class="wire-glint" d={d} />
    </>
  );
}

/** The puzzle from the side, in layers from back to front, so that the rings weave round the rails. */
export function Drawing({ moment, lit, mirror, onTap, unread = [], crop }: Props) {
  const { state, move, progress, freed = 0 } = moment;
  const frame = core.frame(state, move?.id, progress);
  const all = core.ringsOf(state).map((on, index) => {
    const ring = index + 1;
    const pose = at.ringPose(frame.rings[index] ?? { kind: 'hanging', on, lifted: 0 });
    const tone = lit.includes(ring) ? 'lit' : '';
    return { ring, pose, tone, x: at.rodX(ring), ...at.halves(pose.open) };
  });
  const rings = all.filter(({ ring }) => !unread.includes(ring));
  const half = ({ ring, pose, tone, x }: (typeof rings)[number], d: string) => (
    <g
      key={`${ring}${d.slice(-6)}`}
      class={`part ring ${tone}`}
      style={{ transform: `translate(${x}px,${pose.eye}px) rotate(${pose.lean}deg)` }}
    >
      <Wire d={d} />
    </g>
  );

  const pan = at.pan(frame);
  const [width, end] = [at.width(all.length), at.slotEnd(all.length) - pan / 2];
  const middle = (at.FAR_RAIL + at.NEAR_RAIL) / 2;
  // A bar drawn back would take its handle out of the picture, so it is foreshortened.
  const tip = at.TIP + at.tipShift(frame);
  const rail = (y: number) =>
    `M${tip} ${middle}Q${tip} ${y} ${tip + 20} ${y}H${end - 8}Q${end + 6} ${y} ${end + 16} ${middle}`;
  const loop = `M${end + 16} ${middle}c14-22 42-22 42 0s-28 22-42 0`;
  const slid = { transform: `translate(${0.45 * width * freed} ${-40 * freed})` };
  const base = { x: at.rodX(1) - 22, width: at.rodX(all.length) - at.rodX(1) + 44 };

  const { left = 0, top = 0, width: wide = width, height: tall = at.HEIGHT } = crop ?? {};

  const tap = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) => {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = [mirror ? box.right - clientX : clientX - box.left, clientY - box.top];
    const scale = width / box.width;
    const ring = at.ringAt(
      all.map(({ pose }) => pose),
      x * scale - pan,
      y * scale,
    );
    if (ring) onTap?.(ring);
  };

  return (
    <svg
      class={`drawing ${move ? 'moving' : freed ? 'freed' : ''}`}
      viewBox={`${mirror ? width - left - wide : left} ${top} ${wide} ${tall}`}
      aria-hidden="true"
      data-meaning={onTap && 'ring'}
      onClick={onTap && tap}
    >
      <g transform={mirror ? `translate(${width - pan}) scale(-1 1)` : `translate(${pan})`}>
        <g class="far">
          {rings.filter(({ pose }) => !pose.inSlot).map((ring) => half(ring, ring.far))}
        </g>
        <g class="bar" {...slid}>
          <path class="slot" d={rail(at.FAR_RAIL) + rail(at.NEAR_RAIL)} />
          <Wire d={rail(at.FAR_RAIL)} />
        </g>
        {rings.filter(({ pose }) => pose.inSlot).map((ring) => half(ring, ring.far))}
        {rings.map(({ ring, pose, tone, x }) => (
          <g
            key={ring}
            class={`part rod ${tone}`}
            style={{ transform: `translate(${x}px,${pose.eye}px)` }}
          >
            <Wire d={`M0 6V${at.ROD}`} />
            <circle class="knob" cy={at.ROD} r="4" />
          </g>
        ))}
        {rings.filter(({ pose }) => pose.inSlot).map((ring) => half(ring, ring.near))}
        {unread.map((ring) => (
          <path
            key={ring}
            class={lit.includes(ring) ? 'unread lit' : 'unread'}
            d={`M${at.rodX(ring)} ${at.HEIGHT - 24}V${at.FAR_RAIL - 20}`}
          />
        ))}
        <g class="bar" {...slid}>
          <Wire d={rail(at.NEAR_RAIL) + loop} />
        </g>
        <rect class="base" {...base} y={at.BASE - 8} height="11" rx="3" />
        {rings.filter(({ pose }) => !pose.inSlot).map((ring) => half(ring, ring.near))}
        {rings.map(({ ring, pose, tone, x }) => (
          <g
            key={ring}
            class={`part rod ${tone}`}
            style={{ transform: `translate(${x}px,${pose.eye}px)` }}
          >
            <Wire d="M0 7a4 6.5 0 010-13a4 6.5 0 013.5 3" />
          </g>
        ))}
      </g>
    </svg>
  );
}
