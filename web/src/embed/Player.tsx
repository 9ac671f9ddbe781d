// One task, for a frame in someone else's page. It is the guide, with nowhere to save.

import { useEffect } from 'preact/hooks';
import { core, t, type FollowView, type GuideCommand } from '../core';
import { useTimer } from '../guide/useTimer';
import { FittedPuzzle } from '../puzzle/FittedPuzzle';
import { useActivity } from '../shell/activity';
import { asLink, href, placeParams, type Params } from '../shell/link';
import { changeSettings } from '../shell/settings';
import { storage } from '../shell/storage';
import { Icon, type IconName } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import './player.css';

/** The shortest move then has just the time that it takes to draw. */
const PACE_MS = 1700;

export function Player({ params: { from, to, n, paired } }: { params: Params }) {
  const { session, view, send } = useActivity(() => {
    changeSettings({ paceMs: PACE_MS });
    const link = asLink({ from, to, n, paired });
    const opened = new core.GuideSession(storage, { link, revisit: false, now: Date.now() });
    // With no `from`, the guide would ask for the rings to be matched.
    if (from === undefined) opened.send('start', Date.now());
    return opened;
  });
  const { linkFault } = session.shelf();
  useEffect(() => void (document.title = t('app-name')), []);
  return (
    <main class="player">
      {view.screen === 'follow' && !linkFault ? (
        <Playing view={view} send={send} />
      ) : (
        <>
          <h1 role="alert">{linkFault}</h1>
          <GuideLink params={{}} />
        </>
      )}
    </main>
  );
}

function Playing({ view, send }: { view: FollowView; send: (command: GuideCommand) => void }) {
  const { task, state, next, done, total, place, handsFree } = view;
  const runs = handsFree.phase === 'running';
  useTimer(handsFree, (handsFree) => send({ handsFree }));

  const byHand = (command: GuideCommand) => {
    send({ handsFree: 'stop' });
    send(command);
  };
  const [back, forward] = [() => byHand('back'), () => byHand('next')];
  const runOrPause = () => {
    if (!runs) send(next ? 'next' : { jump: 0 });
    send({ handsFree: runs ? 'stop' : { start: 'timer' } });
  };
  // A frame hears keys only while it has the focus, and this one never takes it.
  useKeys({ ' ': runOrPause, ArrowLeft: back, ArrowRight: forward });

  const button = (icon: IconName, label: string, press: () => void, isSpent = false) => (
    <button aria-label={label} aria-disabled={isSpent} onClick={press}>
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <h1 aria-live={runs ? 'off' : 'polite'} data-next-move={next?.move.id}>
        <Icon name={next?.move.to ?? 'check'} /> {next?.move.name ?? t('guide-done')}
      </h1>
      <span class="soft player-place">{place}</span>
      <FittedPuzzle state={state} next={next?.move} isFinished={!next} />
      <div class="player-controls">
        {button('left', t('guide-back'), back, done === 0)}
        {button(runs ? 'pause' : 'play', t(runs ? 'hands-free-pause' : 'embed-play'), runOrPause)}
        {button('right', t('guide-next'), forward, !next)}
        <input
          type="range"
          max={total}
          value={done}
          aria-label={t('list-jump')}
          aria-valuetext={place}
          onInput={(event) => byHand({ jump: event.currentTarget.valueAsNumber })}
        />
      </div>
      <GuideLink params={placeParams(task, done)} />
    </>
  );
}

function GuideLink({ params }: { params: Params }) {
  return (
    <a href={href('guide', params)} target="_blank" rel="noopener">
      {t('embed-guide')}
    </a>
  );
}
