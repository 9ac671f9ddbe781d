import { useState } from 'preact/hooks';
import { play, t, type Task } from '../core';
import { Dialog } from '../ui/Dialog';
import { TaskEditor } from '../ui/TaskEditor';

interface Props {
  task: Task;
  onStart: (task: Task) => void;
  onClose: () => void;
}

export function Setup({ task: played, onStart, onClose }: Props) {
  const [task, setTask] = useState(played);
  const { shortest } = play().gameView(play().newGame(task));
  return (
    <Dialog title={t('game-new')} onClose={onClose}>
      <TaskEditor task={task} onChange={setTask} />
      <div class="play-go row apart">
        <p class="soft small" role="status">
          {shortest ? t('game-setup-summary', { count: shortest }) : t('game-setup-same')}
        </p>
        <button class="primary" disabled={!shortest} onClick={() => onStart(task)}>
          {t('game-go')}
        </button>
      </div>
    </Dialog>
  );
}
