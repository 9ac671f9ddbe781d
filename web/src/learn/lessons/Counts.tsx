import { useEffect, useMemo, useState } from 'preact/hooks';
import { core, full, t } from '../../core';
import { Puzzle } from '../../puzzle/Puzzle';
import { Icon } from '../../ui/Icon';
import { ClosingQuestion } from '../ClosingQuestion';
import { Columns } from './exhibits';

const NINE = 9;
const BEAT_MS = 700;

export function Counts() {
  const { single, paired, pairs } = full().tally(NINE);
  const sizes = Array.from({ length: NINE }, (_, index) => index + 1);
  const tallies = sizes.map((rings) => full().tally(rings));
  return (
    <>
      <p>{t('lesson-counts-intro', { single, paired })}</p>
      <Counters />
      <h2>{t('lesson-counts-why-title')}</h2>
      <p>{t('lesson-counts-why', { single, paired, pairs })}</p>
      <table class="figures">
        <Columns names={['column-rings', 'column-single', 'column-paired']} />
        <tbody>
          {tallies.map((tally, index) => (
            <tr key={index} aria-current={index + 1 === NINE}>
              <td>{index + 1}</td>
              <td>{tally.single}</td>
              <td>{tally.paired}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('lesson-counts-which')}</p>
      <ClosingQuestion lesson="counts" />
    </>
  );
}

function Counters() {
  const beats = useMemo(() => full().beats(NINE), []);
  const [paired, setPaired] = useState(0);
  const [wanted, setWanted] = useState(false);
  const playing = wanted && paired < beats.length;
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setPaired((made) => made + 1), BEAT_MS);
    return () => clearInterval(timer);
  }, [playing]);
  const goTo = (made: number) => {
    setWanted(false);
    setPaired(Math.max(0, Math.min(beats.length, made)));
  };

  const beat = beats[paired - 1];
  const single = beat?.counted ?? 0;
  const both = t('lesson-counts-at', { single, paired });
  return (
    <div class="exhibit">
      <Puzzle state={beat?.way.state ?? core.preset('all-on', NINE)} moveMs={BEAT_MS - 100} />
      <div class="counters" role="status" aria-live={playing ? 'off' : 'polite'}>
        <p class="figure">
          <b>{single}</b>
          <span>{t('lesson-counts-single')}</span>
        </p>
        <p class="figure">
          <b>{paired}</b>
          <span>{t('lesson-counts-paired')}</span>
        </p>
      </div>
      <div class="tape" aria-hidden="true">
        <div style={{ '--made': single }}>
          {beats.map(({ singles }, index) => (
            <span key={index} class={index < paired ? 'made' : undefined}>
              {singles.map((ring) => (
                <i key={ring}>{ring}</i>
              ))}
            </span>
          ))}
        </div>
      </div>
      <div class="slider">
        <input
          type="range"
          min={0}
          max={beats.length}
          value={paired}
          aria-label={t('lesson-counts-along')}
          aria-valuetext={both}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row centred">
        <button class="quiet" aria-disabled={!beat} onClick={() => goTo(paired - 1)}>
          <Icon name="left" /> {t('lesson-counts-back')}
        </button>
        <button
          class="primary"
          onClick={() => {
            if (paired === beats.length) setPaired(0);
            setWanted(!playing);
          }}
        >
          <Icon name={playing ? 'pause' : 'play'} /> {t(playing ? 'how-pause' : 'how-play')}
        </button>
        <button
          class="quiet"
          aria-disabled={paired === beats.length}
          onClick={() => goTo(paired + 1)}
        >
          {t('lesson-counts-step')} <Icon name="right" />
        </button>
      </div>
    </div>
  );
}
