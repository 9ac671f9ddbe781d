import { useState } from 'preact/hooks';
import { core, play, t, type Preset, type State, type Task } from '../core';
import { Puzzle } from '../puzzle/Puzzle';
import { Choice, RingCount, Switch } from './controls';
import './task-editor.css';

const PRESETS: Preset[] = ['all-on', 'all-off', 'hardest'];

const randomStart = (goal: State) => play().randomStart(goal, Math.floor(Math.random() * 2 ** 32));

/** Sets any task: the rings, the way of counting, and a start and a goal to tap. */
export function TaskEditor({ task, onChange }: { task: Task; onChange: (task: Task) => void }) {
  const [drawn, setDrawn] = useState<State>();
  const random = task.from === drawn;
  const rings = core.ringsOf(task.from).length;
  const options = PRESETS.map((name): [Preset, string] => [name, t(`preset-${name}`)]);

  const draw = (to: State) => {
    const from = randomStart(to);
    setDrawn(from);
    onChange({ ...task, from, to });
  };
  /** Choosing the other end's state for this one swaps them, so that there is something to do. */
  const choose = (end: 'from' | 'to', preset: Preset | 'other') => {
    if (preset === 'other') return;
    if (end === 'from') setDrawn(undefined);
    const [state, other] = [core.preset(preset, rings), end === 'from' ? 'to' : 'from'] as const;
    onChange({ ...task, [end]: state, [other]: task[other] === state ? task[end] : task[other] });
  };
  const resize = (count: number) => {
    const to = core.resized(task.to, count);
    if (random) draw(to);
    else onChange({ ...task, from: core.resized(task.from, count), to });
  };
  const picture = (end: 'from' | 'to') => (
    <Puzzle
      state={task[end]}
      moveMs={0}
      onTap={(ring) => onChange({ ...task, [end]: core.toggled(task[end], ring) })}
    />
  );

  return (
    <div class="task-editor">
      <div>
        <RingCount value={rings} onChange={resize} />
        <Switch
          label={t('paired')}
          value={task.paired}
          onChange={(paired) => onChange({ ...task, paired })}
        />
      </div>
      <div role="group" aria-label={t('game-start')}>
        <Choice<Preset | 'random' | 'other'>
          label={t('game-start')}
          value={random ? 'random' : (core.presetOf(task.from) ?? 'other')}
          options={[...options, ['random', t('game-random')]]}
          onChange={(start) => (start === 'random' ? draw(task.to) : choose('from', start))}
        />
        {picture('from')}
      </div>
      <p class="soft small">{t('game-setup-hint')}</p>
      <div role="group" aria-label={t('game-goal')}>
        <Choice<Preset | 'other'>
          label={t('game-goal')}
          value={core.presetOf(task.to) ?? 'other'}
          options={options}
          onChange={(goal) => choose('to', goal)}
        />
        {picture('to')}
      </div>
    </div>
  );
}
