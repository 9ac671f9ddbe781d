import type { FollowView, GuideCommand } from '../core';

/** What each part of the screen of moves is given. */
export interface Following {
  view: FollowView;
  send: (command: GuideCommand) => void;
}
