import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import { model, t, type MessageKey } from '../core';
import { changeSettings, settings } from '../shell/settings';
import { solidFailed } from '../solid/failure';
import { useStable, useWorded } from '../ui/hooks';
import { Icon, type IconName } from '../ui/Icon';
import { stepKeys, useKeys } from '../ui/keys';
import { StepButtons } from '../ui/StepButtons';
import { Teaching } from '../voice/Teaching';
import { useCues, type Cues } from './useCues';
import { usePlayer } from './usePlayer';
import { useShot } from './useShot';
import './demonstration.css';

interface Props {
  /** For each ring before the move, whether it is on. */
  on: boolean[];
  moving: number[];
  /** The step to start from. */
  first?: number;
  cues?: Cues;
  /** Whether Done leads on to the next move. */
  leadsOn?: boolean;
  onDone: () => void;
}

const SLOW = 2.5;
const SCRUB_STEPS = 200;
/** What the settings note once the parts have been pointed out. */
const TOLD = 'parts';

export function Demonstration({ on, moving, first = 0, cues: given = {}, leadsOn, onDone }: Props) {
  const { mirror, hands, slow, told } = settings();
  const move = useStable([Uint8Array.from(on, Number), Uint8Array.from(moving)] as const);
  const steps = useWorded(() => model().steps(...move, mirror), [move, mirror]);
  const player = usePlayer(
    steps.map(({ ms }) => (slow ? SLOW * ms : ms)),
    first,
  );
  const { step, part, playing, take } = player;
  const caption = steps[step]?.text ?? '';
  const [turned, setTurned] = useState(false);

  // One who closed it at the first step may not have looked.
  const [firstTime] = useState(!told.includes(TOLD));
  const isLast = step === steps.length - 1;
  const sawAll = isLast && first === 0;
  useLayoutEffect(() => {
    const { told } = settings();
    if (sawAll && !told.includes(TOLD)) changeSettings({ told: [...told, TOLD] });
  }, [sawAll]);

  const next = () => (isLast ? onDone() : player.open(step + 1));
  const back = () => player.open(Math.max(0, step - 1));
  useKeys(stepKeys(next, back), { meaning: isLast ? 'done' : 'step' });
  const replay = () => player.send({ open: [step, true] });
  const cues = useCues(given, { caption, take, onNext: next, onWait: replay });

  const instant = useCallback(
    () => new (model().Instant)(...move, step, part, turned, firstTime, hands),
    [move, step, part, turned, firstTime, hands],
  );
  const { picture, stage, isFlat } = useShot(instant, take);
  const note = cues.status ?? (isFlat && t(solidFailed.value ? 'puzzle-no-solid' : 'how-loading'));

  const tool = (icon: IconName, name: MessageKey, pressed: boolean, onClick: () => void) => (
    <button class="quiet" aria-pressed={pressed} onClick={onClick}>
      <Icon name={icon} /> {t(name)}
    </button>
  );
  return (
    <div class="demonstration" data-playing={playing ? '' : undefined}>
      {picture}
      <div class="telling">
        <p class="soft note" role={cues.listens ? undefined : 'status'}>
          {cues.warning || note}
        </p>
        <Teaching ear={cues.ear} />
        <div class="captions" hidden={cues.ear?.stage === 'teaching'}>
          <ol class="how" aria-label={t('guide-how')}>
            {steps.map(({ text }, index) => (
              <li key={text} aria-current={index === step ? 'step' : undefined}>
                {text}
              </li>
            ))}
          </ol>
          <p class="soft caption">{steps[step]?.stages[stage]}</p>
        </div>
        {/* A screen reader's voice would be taken for the user's. */}
        <p class="unseen" aria-live={cues.speaks || cues.listens ? 'off' : 'polite'}>
          {[caption, ...(steps[step]?.stages ?? [])].join(t('sentence-separator'))}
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
          value={Math.round((SCRUB_STEPS * (step - first + part)) / (steps.length - first))}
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
          atStart={step === first}
          finish={isLast ? t(leadsOn ? 'how-onward' : 'how-done') : undefined}
        />
      </div>
    </div>
  );
}
