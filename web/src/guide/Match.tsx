import { useEffect, useRef, useState } from 'preact/hooks';
import { t, type Edit, type GuideCommand, type MatchView, type Preset } from '../core';
import { NoMatch } from '../demonstration/dialogs';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { useBackToClose } from '../shell/history';
import { useArrival } from '../ui/arrival';
import { Choice, RingsAndPairing } from '../ui/controls';

import { Icon } from '../ui/Icon';

interface Props {
  view: MatchView;
  send: (command: GuideCommand) => void;
}

export function Match({ view: { editor, summary, lost, canStart, canCancel }, send }: Props) {
  const { task } = editor;
  const goal = editor.ownGoal ? 'other' : editor.goal;
  const edit = (edit: Edit) => send({ edit });
  const cancel = () => send('cancel');
  const [helping, setHelping] = useState(false);
  useBackToClose(canCancel, cancel);

  const title = useArrival();

  // On a phone the goal's picture opens out of sight, where no one would look for it.
  const goalPicture = useRef<HTMLDivElement>(null);
  const goalAtFirst = useRef(goal);
  useEffect(() => {
    if (goal !== goalAtFirst.current) goalPicture.current?.scrollIntoView({ block: 'nearest' });
  }, [goal]);

  return (
    <div class="split">
      <section class="stage">
        <h1 ref={title} tabIndex={-1}>
          {t('match-title')}
        </h1>
        <p class="soft">{t('match-hint')}</p>
        <Puzzle state={task.from} moveMs={0} onTap={(tapStart) => edit({ tapStart })} />
        <div class="row centred">
          <MirrorButton />
          <button class="quiet" onClick={() => setHelping(true)}>
            <Icon name="lost" /> {t('no-match')}
          </button>
        </div>
        {goal === 'other' && (
          <div class="match-goal" ref={goalPicture}>
            <h2>{t('match-goal-title')}</h2>
            <Puzzle state={task.to} moveMs={0} onTap={(tapGoal) => edit({ tapGoal })} />
          </div>
        )}
      </section>
      <section class="panel">
        <Choice<Preset | 'other'>
          label={t('match-goal')}
          value={goal}
          options={[
            ['all-off', t('goal-off')],
            ['all-on', t('goal-on')],
            ['other', t('goal-other')],
          ]}
          onChange={(goal) => edit(goal === 'other' ? 'ownGoal' : { goal })}
        />
        <div>
          <RingsAndPairing view={editor} onEdit={edit} />
        </div>
        <div class="actions">
          <p class="soft summary" role="status">
            {summary}
          </p>
          {canCancel && <button onClick={cancel}>{t('match-cancel')}</button>}
          <button class="primary" disabled={!canStart} onClick={() => send('start')}>
            {t(lost ? 'match-carry-on' : 'match-start')}
          </button>
        </div>
      </section>
      {helping && <NoMatch onClose={() => setHelping(false)} />}
    </div>
  );
}
