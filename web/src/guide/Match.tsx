import { useState } from 'preact/hooks';
import { t, type Edit, type GuideCommand, type MatchView, type Preset } from '../core';
import { NoMatch } from '../demonstration/dialogs';
import { FittedPuzzle } from '../puzzle/FittedPuzzle';
import { MirrorSwitch, Puzzle } from '../puzzle/Puzzle';
import { useBackToClose } from '../shell/history';
import { useArrival } from '../ui/arrival';
import { Choice, PairingSwitch, RingCount, type Editing } from '../ui/controls';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { LiningUp, OnAndOff } from './CloseUps';
import './match.css';

interface Props {
  view: MatchView;
  send: (command: GuideCommand) => void;
}

export function Match({ view, send }: Props) {
  const { editor, isApart, canCancel } = view;
  const edit = (edit: Edit) => send({ edit });
  const cancel = () => send('cancel');
  const [showsOptions, setShowsOptions] = useState(false);
  useBackToClose(canCancel, cancel);

  const goals: [Preset | 'own', string][] = [
    ['all-off', t('goal-off')],
    ['all-on', t('goal-on')],
  ];
  if (editor.ownGoal) goals.push(['own', t('goal-other')]);
  return (
    <div class="fitted match">
      <div class="cue">
        <h1 ref={useArrival()} tabIndex={-1}>
          {t('match-title')}
        </h1>
        <p class="soft">{t(isApart ? 'match-apart' : 'match-hint')}</p>
      </div>
      {isApart ? <LiningUp /> : <OnAndOff />}
      <FittedPuzzle state={editor.task.from} moveMs={0} onTap={(tapStart) => edit({ tapStart })} />
      <div class="beside">
        <p class="match-check" role="status">
          {view.check}
        </p>
        <div class="row apart">
          <RingCount value={editor.rings} onChange={(rings) => edit({ rings })} />
          <button onClick={() => send('read')}>{t('match-read')}</button>
        </div>
        <Choice
          label={t('match-goal')}
          value={editor.ownGoal ? 'own' : editor.goal}
          options={goals}
          onChange={(goal) => goal !== 'own' && edit({ goal })}
        />
      </div>
      <div class="actions">
        <button class="quiet" aria-haspopup="dialog" onClick={() => setShowsOptions(true)}>
          <Icon name="more" /> {t('match-options')}
        </button>
        {canCancel && <button onClick={cancel}>{t('match-cancel')}</button>}
        <button
          class="primary"
          aria-label={t(view.lost ? 'match-carry-on' : 'match-start')}
          aria-describedby="summary"
          disabled={!view.canStart}
          onClick={() => send('start')}
        >
          {t(view.lost ? 'match-carry-on' : 'match-start')}
          <small id="summary">{view.summary}</small>
        </button>
      </div>
      {showsOptions && (
        <Options view={editor} onEdit={edit} onClose={() => setShowsOptions(false)} />
      )}
    </div>
  );
}

function Options({ view, onEdit, onClose }: Editing & { onClose: () => void }) {
  const [showsMishaps, setShowsMishaps] = useState(false);
  return (
    <Dialog title={t('match-options')} onClose={onClose}>
      <div>
        <MirrorSwitch />
        <PairingSwitch view={view} onEdit={onEdit} />
      </div>
      <div role="group" aria-label={t('match-goal-title')}>
        <h3>{t('match-goal-title')}</h3>
        <Puzzle state={view.task.to} moveMs={0} onTap={(tapGoal) => onEdit({ tapGoal })} />
      </div>
      <button onClick={() => setShowsMishaps(true)}>{t('no-match')}</button>
      {showsMishaps && <NoMatch onClose={() => setShowsMishaps(false)} />}
    </Dialog>
  );
}
