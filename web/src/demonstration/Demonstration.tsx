import { useLayoutEffect, useState } from 'preact/hooks';
import { model, t, type MessageKey } from '../core';
import { changeSettings, settings } from '../shell/settings';
import { solidFailed } from '../solid/failure';
import { solidViews } from '../solid/load';
import { useStable, useWorded } from '../ui/hooks';
import { Icon, type IconName } from '../ui/Icon';
import { stepKeys, useKeys } from '../ui/keys';
import { StepButtons } from '../ui/StepButtons';
import { Teaching } from '../voice/Teaching';
import { Figure } from './Figure';
import { useCues, type Cues } from './useCues';
import { usePlayer } from './usePlayer';
import './demonstration.css';

interface Props {
  /** For each ring before the move, whether it is on. */
  on: boolean[];
  moving: number[];
  /** The stage to start from. */
  first?: number;
  cues?: Cues;
  onDone: () => void;
}

const SLOW = 2.5;
const SCRUB_STEPS = 200;
/** What the settings note once the parts have been pointed out. */
const TOLD = 'parts';

export function Demonstration({ on, moving, first = 0, cues: given = {}, onDone }: Props) {
  const { mirror, hands, slow, told } = settings();
  const move = useStable([Uint8Array.from(on, Number), Uint8Array.from(moving)] as const);
  const captions = useWorded(() => model().captions(...move, mirror), [move, mirror]);
  const player = usePlayer(
    captions.map(({ ms }) => (slow ? SLOW * ms : ms)),
    first,
  );
  const { stage, part, playing, take } = player;
  const caption = captions[stage]?.text ?? '';
  const [turned, setTurned] = useState(false);

  // One who closed it at the first stage may not have looked.
  const [firstTime] = useState(!told.includes(TOLD));
  const isLast = stage === captions.length - 1;
  const sawAll = isLast && first === 0;
  useLayoutEffect(() => {
    const { told } = settings();
    if (sawAll && !told.includes(TOLD)) changeSettings({ told: [...told, TOLD] });
  }, [sawAll]);

  const next = () => (isLast ? onDone() : player.open(stage + 1));
  const back = () => player.open(Math.max(0, stage - 1));
  useKeys(stepKeys(next, back), { meaning: isLast ? 'done' : 'stage' });
  const replay = () => player.send({ open: [stage, true] });
  const cues = useCues(given, { caption, take, onNext: next, onWait: replay });

  const Staged = solidViews()?.Staged;
  const { solid, flat } = useWorded(() => {
    const instant = new (model().Instant)(...move, stage, part, turned, firstTime);
    return Staged ? { solid: instant.solid(hands) } : { flat: instant.flat(hands) };
  }, [Staged, move, stage, part, turned, firstTime, hands]);
  const note = cues.status ?? (flat && t(solidFailed.value ? 'puzzle-no-solid' : 'how-loading'));

  const tool = (icon: IconName, name: MessageKey, pressed: boolean, onClick: () => void) => (
    <button class="quiet" aria-pressed={pressed} onClick={onClick}>
      <Icon name={icon} /> {t(name)}
    </button>
  );
  return (
    <div class="demonstration" data-playing={playing ? '' : undefined}>
      <div class="action">
        {Staged && solid && <Staged {...solid} mirror={mirror} take={take} />}
        {flat && <Figure figure={flat} mirror={mirror} />}
      </div>
      <div class="telling">
        <p class="soft note" role={cues.listens ? undefined : 'status'}>
          {cues.warning || note}
        </p>
        <Teaching ear={cues.ear} />
        {/* A screen reader's voice would be taken for the user's. */}
        <p
          class="caption"
          hidden={cues.ear?.stage === 'teaching'}
          aria-live={cues.speaks || cues.listens ? 'off' : 'polite'}
        >
          <span class="soft">
            {t('how-stage', { stage: stage - first + 1, stages: captions.length - first })}
          </span>{' '}
          {caption}
        </p>
      </div>
      <div class="slider">
        <button
          aria-label={t(playing ? 'how-pause' : part === 1 ? 'how-again' : 'how-play')}
          data-meaning="play"
          onClick={() => player.send('toggle')}
        >
          <Icon name={playing ? 'pause' : part === 1 ? 'restart' : 'play'} />
        </button>
        <input
          type="range"
          min={0}
          max={SCRUB_STEPS}
          value={Math.round((SCRUB_STEPS * (stage - first + part)) / (captions.length - first))}
          aria-label={t('how-scrub')}
          aria-valuetext={caption}
          onInput={(event) =>
            player.send({ scrub: event.currentTarget.valueAsNumber / SCRUB_STEPS })
          }
        />
      </div>
      <div class="tools">
        {tool('recent', 'how-slow', slow, () => changeSettings({ slow: !slow }))}
        {tool('hand', 'how-hands', hands, () => changeSettings({ hands: !hands }))}
        {tool('turn', 'how-turn', turned, () => setTurned(!turned))}
        {tool('voice', 'how-speak', cues.speaks, cues.toggleSpeech)}
        {tool('microphone', 'how-voice', cues.listens, cues.toggleListening)}
      </div>
      <div class="actions">
        <StepButtons
          onBack={back}
          onNext={next}
          atStart={stage === first}
          finish={isLast ? t('how-done') : undefined}
        />
      </div>
    </div>
  );
}
