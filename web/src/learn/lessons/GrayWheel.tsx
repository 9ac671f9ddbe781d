import { useMemo, useRef } from 'preact/hooks';
import { t, type Stop } from '../../core';
import { runsOn } from './exhibits';

const [RIM, HUB] = [96, 30];

const radius = (index: number, track: number) => RIM - track * (index + 0.5);

interface Props {
  stops: Stop[];
  rings: number;
  rank: number;
  onTurn: (rank: number) => void;
}

/** A track for each ring and a sector for each state. The sector at the top is the one read. */
export function GrayWheel({ stops, rings, rank, onTurn }: Props) {
  const count = stops.length;
  const track = (RIM - HUB) / rings;
  const arcs = useMemo(() => {
    const point = (r: number, at: number) => {
      const angle = (2 * Math.PI * (at - 0.5)) / count;
      return `${(r * Math.sin(angle)).toFixed(2)} ${(-r * Math.cos(angle)).toFixed(2)}`;
    };
    const arcsOf = (index: number, r = radius(index, track)) =>
      runsOn(stops, index + 1).map(
        ([first, length]) => `M${point(r, first)}A${r} ${r} 0 0 1 ${point(r, first + length)}`,
      );
    return Array.from({ length: rings }, (_, index) => arcsOf(index).join('')).join('');
  }, [stops, count, rings, track]);

  // The wheel takes the short way round, so that passing rank 0 does not spin it back.
  const turns = useRef(-rank / count);
  turns.current = -rank / count + Math.round(turns.current + rank / count);

  const grip = useRef<number>();
  const sectorUnder = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const x = event.clientX - box.left - box.width / 2;
    const y = event.clientY - box.top - box.height / 2;
    return (Math.atan2(x, -y) / (2 * Math.PI)) * count;
  };
  const release = () => (grip.current = undefined);

  const here = stops[rank];
  return (
    <svg
      class="wheel"
      viewBox="-104 -104 208 208"
      role="img"
      aria-label={t('lesson-gray-wheel-described', { gray: here?.gray ?? '' })}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = rank + sectorUnder(event);
      }}
      onPointerMove={(event) => {
        if (grip.current === undefined) return;
        onTurn((Math.round(grip.current - sectorUnder(event)) + count) % count);
      }}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <circle class="wheel-disc" r={RIM + 2} />
      <path
        class="wheel-tracks"
        d={arcs}
        stroke-width={track - 1.2}
        style={{ transform: `rotate(${turns.current}turn)` }}
      />
      <circle class="wheel-hub" r={HUB - 2} />
      <rect class="wheel-reader" x={-6} y={-RIM - 5} width={12} height={RIM - HUB + 9} rx={6} />
      {here?.rings.map((on, index) => (
        <circle
          key={index}
          class={on ? 'wheel-eye on' : 'wheel-eye'}
          cy={-radius(index, track)}
          r={2.6}
        />
      ))}
      <text y={7}>{rank}</text>
    </svg>
  );
}
