import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { core, t, type MoveView, type Position, type State } from '../core';
import { changeSettings, settings } from '../shell/settings';
import { solidFailed } from '../solid/failure';
import { solidView } from '../solid/load';
import { Switch } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { Drawing } from './Drawing';
import * as at from './geometry';
import { useFreeing, useMotion, type Shown } from './motion';
import './puzzle.css';

export interface Props {
  state: State;
  /** The move to point at. */
  next?: MoveView;
  /** A ring that is in the way. */
  blocker?: number;
  onTap?: (ring: number) => void;
  /** How long a legal move takes. 0 is for setting a state up, where rings just rise and fall. */
  moveMs?: number;
  /** False where the screen has its own switch for 3D. */
  solidButton?: boolean;
  /** At the goal, a bar with no ring on it slides free. */
  isFinished?: boolean;
  /** Rings whose position is not known yet. */
  unread?: number[];
  /** Rings that stand out, where no move is pointed at. */
  marked?: number[];
  /** The screen's own picture in 3D. */
  picture?: (shown: Shown) => ComponentChildren;
}

/** The puzzle, with its rings numbered and its ends named. A change of state is shown as a move. */
export function Puzzle({
  state,
  next,
  blocker,
  onTap,
  moveMs = 1100,
  solidButton = true,
  isFinished = false,
  unread,
  marked = [],
  picture,
}: Props) {
  const rings = core.ringsOf(state);
  const motion = useMotion(state, moveMs);
  const freed = useFreeing(isFinished && !motion.move && !rings.includes(true));
  const moment = { ...motion, freed };
  const lit = (moment.move ?? next)?.rings ?? marked;
  const { mirror, solid } = settings();
  // Setting a state up is done on the drawing, where the two ends are plain.
  const offersSolid = moveMs > 0;
  const wantsSolid = offersSolid && solid;
  const Solid = wantsSolid ? solidView()?.Solid : undefined;
  // In 3D the numbers follow the rods, for as long as those are all in view and side by side.
  const [rods, onRods] = useState<number[]>();
  const shown = { moment, lit, mirror, onTap, onRods };
  const inSolid = picture?.(shown) ?? (Solid && <Solid {...shown} />);

  const width = at.width(rings.length);
  const share = (length: number) => `${(100 * length) / width}%`;
  const [tipSide, handleSide] = mirror ? ['right', 'left'] : ['left', 'right'];

  const columnOf = (index: number): Record<string, string> => {
    const [first = 0, second = first + at.PITCH] = rods ?? [];
    const [x, pitch] = [rods?.[index], Math.abs(second - first)];
    return inSolid && x !== undefined
      ? { left: `calc(50% + ${x - pitch / 2}px)`, width: `${pitch}px` }
      : { [tipSide]: share(at.rodX(index + 1) - at.PITCH / 2), width: share(at.PITCH) };
  };

  // Many rings scroll sideways on a phone, and the one that matters has to be in view.
  const scroller = useRef<HTMLDivElement>(null);
  const watched = next?.rings[0] ?? blocker ?? marked[0] ?? 1;
  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const along = at.rodX(watched) / width;
    box.scrollTo({ left: (mirror ? 1 - along : along) * box.scrollWidth - box.clientWidth / 2 });
    const resizes = new ResizeObserver(() => fadeEdges(box));
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [watched, mirror, width]);

  const hasButton = offersSolid && solidButton;
  const scrolls = rings.length > at.MOST_UNSCROLLED && !(inSolid && rods);
  return (
    <div class={inSolid ? 'puzzle in-3d' : 'puzzle'}>
      {inSolid}
      <div
        class="puzzle-scroller"
        ref={scroller}
        onScroll={(event) => fadeEdges(event.currentTarget)}
        style={hasButton && scrolls ? { [`margin-${handleSide}`]: '42px' } : {}}
        tabIndex={onTap || !scrolls ? undefined : 0}
      >
        <div
          class={scrolls ? 'puzzle-sheet long' : 'puzzle-sheet'}
          role={onTap ? 'group' : 'img'}
          aria-label={unread ? t('count-rings', { count: rings.length }) : described(rings)}
          style={{ '--width': width, '--height': at.HEIGHT }}
        >
          {!inSolid && (
            <>
              {/* Red is the ring that the words name, even while the move before plays out. */}
              <Drawing {...{ moment, mirror, onTap, unread }} lit={next?.rings ?? lit} />
              <span class="puzzle-end" style={{ [tipSide]: 0 }}>
                {t('puzzle-tip')}
              </span>
              <span class="puzzle-end" style={{ [handleSide]: 0 }}>
                {t('puzzle-handle')}
              </span>
            </>
          )}
          {rings.map((on, index) => (
            <RingLabel
              key={index}
              ring={index + 1}
              on={unread?.includes(index + 1) ? undefined : on}
              isLit={(next?.rings ?? marked).includes(index + 1)}
              going={next?.rings.includes(index + 1) ? next.to : undefined}
              blocks={index + 1 === blocker}
              onTap={onTap}
              style={columnOf(index)}
            />
          ))}
        </div>
      </div>
      {hasButton && (
        <button
          class="quiet puzzle-solid"
          style={{ [handleSide]: 0 }}
          aria-pressed={solid}
          onClick={() => changeSettings({ solid: !solid })}
        >
          {t('puzzle-solid')}
        </button>
      )}
      {wantsSolid && solidFailed.value && (
        <p class="soft small puzzle-failed">{t('puzzle-no-solid')}</p>
      )}
    </div>
  );
}

export function described(rings: boolean[]): string {
  const on = rings.flatMap((on, index) => (on ? index + 1 : [])).join(t('number-separator'));
  return t('puzzle-described', { count: rings.length, on: on || t('puzzle-none') });
}

/** Fades the picture out on each side that has more rings beyond it. */
function fadeEdges(box: HTMLElement): void {
  const beyond = box.scrollWidth - box.clientWidth - box.scrollLeft;
  box.toggleAttribute('data-more-left', box.scrollLeft > 1);
  box.toggleAttribute('data-more-right', beyond > 1);
}

interface Label {
  ring: number;
  /** `undefined` while it is not known. */
  on?: boolean;
  isLit: boolean;
  going?: Position;
  blocks: boolean;
  onTap?: (ring: number) => void;
  style: Record<string, string>;
}

/** A ring's number and position, under its rod. */
function RingLabel({ ring, on, isLit, going, blocks, onTap, style }: Label) {
  const to = on ? 'on' : 'off';
  const column = {
    class: `puzzle-ring ${to}${isLit ? ' next' : ''}${blocks ? ' blocker' : ''}`,
    style,
  };
  const sign = going ?? (blocks ? 'close' : undefined);
  const label = (
    <>
      <span class="puzzle-number">{ring}</span>
      <span class="puzzle-position">
        {sign ? <Icon name={sign} /> : on !== undefined && t(`puzzle-${to}`)}
      </span>
    </>
  );
  if (!onTap) return <div {...column}>{label}</div>;
  return (
    <button
      {...column}
      data-ring={ring}
      data-meaning="ring"
      aria-label={t('puzzle-ring', { ring, to })}
      aria-pressed={on}
      onClick={() => onTap(ring)}
    >
      {label}
    </button>
  );
}

export function MirrorButton() {
  const { mirror } = settings();
  return (
    <button class="quiet" aria-pressed={mirror} onClick={() => changeSettings({ mirror: !mirror })}>
      <Icon name="mirror" /> {t('mirror')}
    </button>
  );
}

export function MirrorSwitch() {
  const onChange = (mirror: boolean) => changeSettings({ mirror });
  return <Switch label={t('mirror')} value={settings().mirror} onChange={onChange} />;
}

/** A state as a row of dots, for lists. */
export function Dots({ rings }: { rings: boolean[] }) {
  return (
    <span class={settings().mirror ? 'dots mirrored' : 'dots'} aria-hidden="true">
      {rings.map((on, index) => (
        <i key={index} class={on ? 'on' : undefined} />
      ))}
    </span>
  );
}
