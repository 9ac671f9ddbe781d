import { t, type Preset } from '../core';
import { Puzzle } from '../puzzle/Puzzle';
import { Choice, PairingSwitch, RingCount, type Editing } from './controls';
import './task-editor.css';

const PRESETS: Preset[] = ['all-on', 'all-off', 'hardest'];

/** Sets any task: the rings, the way of counting, and a start and a goal to tap. */
export function TaskEditor({ view, onEdit }: Editing) {
  const options = PRESETS.map((name): [Preset, string] => [name, t(`preset-${name}`)]);
  return (
    <div class="task-editor">
      <div>
        <RingCount value={view.rings} onChange={(rings) => onEdit({ rings })} />
        <PairingSwitch view={view} onEdit={onEdit} />
      </div>
      <div role="group" aria-label={t('game-start')}>
        <Choice<Preset | 'random'>
          label={t('game-start')}
          value={view.randomStart ? 'random' : view.start}
          options={[...options, ['random', t('game-random')]]}
          onChange={(start) => onEdit(start === 'random' ? 'randomStart' : { start })}
        />
        <Puzzle state={view.task.from} moveMs={0} onTap={(tapStart) => onEdit({ tapStart })} />
      </div>
      <p class="soft small">{t('game-setup-hint')}</p>
      <div role="group" aria-label={t('game-goal')}>
        <Choice
          label={t('game-goal')}
          value={view.goal}
          options={options}
          onChange={(goal) => onEdit({ goal })}
        />
        <Puzzle state={view.task.to} moveMs={0} onTap={(tapGoal) => onEdit({ tapGoal })} />
      </div>
    </div>
  );
}
