import { t, type EditorView, type GameCommand } from '../core';
import { Dialog } from '../ui/Dialog';
import { TaskEditor } from '../ui/TaskEditor';

export function Setup({ view, send }: { view: EditorView; send: (command: GameCommand) => void }) {
  const { moves } = view;
  return (
    <Dialog title={t('game-new')} onClose={() => send('cancelSetUp')}>
      <TaskEditor view={view} onEdit={(edit) => send({ edit })} />
      <div class="play-go row apart">
        <p class="soft small" role="status">
          {moves ? t('game-setup-summary', { count: moves }) : t('game-setup-same')}
        </p>
        <button class="primary" disabled={!moves} onClick={() => send('begin')}>
          {t('game-go')}
        </button>
      </div>
    </Dialog>
  );
}
