import { full, play, type MessageKey } from '../core';
import { GuideScreen } from '../guide/GuideScreen';
import { currentLink, type Screen } from './link';

export interface Section {
  name: MessageKey;
  /** Only the guide is in the first load. */
  screen: { ready: Screen } | { load: () => Promise<Screen> };
  leadsOn?: () => boolean;
}

/** A screen's code and its module are fetched side by side. */
function onDemand(module: { load: () => Promise<void> }, code: () => Promise<Screen>) {
  return { load: async () => (await Promise.all([code(), module.load()]))[0] };
}

export const screens = new Map<string, Section>([
  ['guide', { name: 'nav-guide', screen: { ready: GuideScreen } }],
  [
    'play',
    {
      name: 'nav-play',
      screen: onDemand(play, async () => (await import('../play/PlayScreen')).PlayScreen),
    },
  ],
  [
    'train',
    {
      name: 'nav-train',
      screen: onDemand(play, async () => (await import('../train/TrainScreen')).TrainScreen),
    },
  ],
  [
    'check',
    {
      name: 'nav-check',
      screen: onDemand(full, async () => (await import('../check/CheckScreen')).CheckScreen),
    },
  ],
  [
    'learn',
    {
      name: 'nav-learn',
      // From a lesson to the contents.
      leadsOn: () => 'page' in currentLink().params,
      screen: onDemand(full, async () => (await import('../learn/LearnScreen')).LearnScreen),
    },
  ],
  [
    'print',
    {
      name: 'nav-print',
      screen: onDemand(full, async () => (await import('../print/PrintScreen')).PrintScreen),
    },
  ],
]);
