import { useEffect, useRef, useState } from 'preact/hooks';
import { core, play, t, type Command, type Game, type Task } from '../core';
import { linkedTask, rewriteLink, taskParams, type Params } from '../shell/link';
import { dismiss, notify } from '../shell/notices';
import { slot } from '../shell/storage';

const stored = slot(
  'game',
  (it: string) => play().openGame(it),
  (it) => play().sealGame(it),
);

const sameTask = (a: Task, b: Task) => a.from === b.from && a.to === b.to && a.paired === b.paired;

function savedGame(): Game | undefined {
  const saved = stored.read();
  return saved && play().playGame(saved, 'reopen', performance.now()).game;
}

/** The game that the link names, or else the saved one, kept saved as it is played. */
export function useGame(params: Params) {
  const [opening] = useState(() => {
    const [task, saved] = [linkedTask(params), savedGame()];
    if (saved && (!task || sameTask(task, saved.task))) return { game: saved };
    return { game: play().newGame(task ?? core.taskFromLink({})), left: saved };
  });
  const [shown, setShown] = useState<{ game: Game; refused?: Command }>(opening);
  // Two key presses can come before one redraw, and both must count.
  const latest = useRef(shown.game);
  const show = (game: Game, refused?: Command) => {
    latest.current = game;
    setShown({ game, refused });
  };

  /** False if the command was refused. */
  const send = (command: Command): boolean => {
    const { game, refusal } = play().playGame(latest.current, command, performance.now());
    show(game, refusal ? command : undefined);
    if (!refusal) stored.write(game);
    return !refusal;
  };
  const pause = () => {
    if (typeof latest.current.runningSince === 'number') send('pause');
  };

  const offerBack = (left?: Game) => {
    const view = left && play().gameView(left);
    if (!left || !view?.canUndo || view.review) return;
    const action = { label: () => t('game-resume-go'), run: () => switchTo(left) };
    notify({ id: 'game-left', text: () => t('game-resume'), action });
  };
  const switchTo = (game: Game) => {
    pause();
    dismiss('game-left');
    offerBack(latest.current);
    show(game);
    stored.write(game);
    rewriteLink(taskParams(game.task));
  };

  useEffect(() => {
    offerBack(opening.left);
    document.addEventListener('visibilitychange', pause);
    addEventListener('pagehide', pause);
    // A tab that is behind would otherwise write its older game over the newer one.
    const unwatch = stored.watch(() => {
      const saved = savedGame();
      if (saved && sameTask(saved.task, latest.current.task)) show(saved);
    });
    return () => {
      document.removeEventListener('visibilitychange', pause);
      removeEventListener('pagehide', pause);
      unwatch();
      pause();
      dismiss('game-left');
    };
  }, []);

  // Asked again at each redraw, so that the reason follows a change of language.
  const refused = shown.refused && play().playGame(shown.game, shown.refused, 0);
  return {
    game: shown.game,
    refusal: refused?.refusal ?? undefined,
    blocker: refused?.blocker ?? undefined,
    send,
    begin: (task: Task) => switchTo(play().newGame(task)),
  };
}
