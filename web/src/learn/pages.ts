import type { Screen } from '../shell/link';
import { Counts } from './lessons/Counts';
import { Gray } from './lessons/Gray';
import { Moves } from './lessons/Moves';
import { Path } from './lessons/Path';
import { Wallis } from './lessons/Wallis';
import { Calculator } from './study/Calculator';
import { Grains } from './study/Grains';
import { History } from './study/History';
import { Quiz } from './study/Quiz';
import { Recurrences } from './study/Recurrences';

/** In the order of reading. The catalogue has `learn-NAME` and `learn-NAME-about` for each. */
export const LESSONS = [
  'moves',
  'path',
  'wallis',
  'gray',
  'counts',
  'grains',
  'recurrences',
  'history',
] as const;
export const TOOLS = ['calculator', 'quiz'] as const;

export type PageName = (typeof LESSONS)[number] | (typeof TOOLS)[number];

/** What each page shows under its title. */
export const pages: Record<PageName, Screen> = {
  moves: Moves,
  path: Path,
  wallis: Wallis,
  gray: Gray,
  counts: Counts,
  grains: Grains,
  recurrences: Recurrences,
  history: History,
  calculator: Calculator,
  quiz: Quiz,
};
