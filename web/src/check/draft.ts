import type { CheckOptions } from '../core';
import { useDraft } from '../shell/draft';

const TYPED = { lines: '', from: '', to: '', verbOn: '', verbOff: '', symbolOn: '', symbolOff: '' };

const BLANK = {
  text: '',
  ...TYPED,
  twelve: ['either', 'pair', 'ring'],
  basis: ['any', 'rings', 'actions', 'states'],
  /** Whether it has been checked since it was last changed. */
  stage: ['editing', 'submitted'],
} as const;

export const NO_OPTIONS: CheckOptions = { ...TYPED, twelve: 'either', basis: 'any' };

/** The list and what the user says about it. None of it comes from a link, or goes into one. */
export function useListDraft() {
  return useDraft('check', BLANK, {}, () => ({}));
}

export type ListDraft = ReturnType<typeof useListDraft>;
