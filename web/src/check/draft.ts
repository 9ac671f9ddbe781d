import { useDraft } from '../shell/draft';

const BLANK = {
  text: '',
  from: '',
  to: '',
  twelve: ['either', 'pair', 'ring'],
  /** Whether it has been checked since it was last changed. */
  stage: ['editing', 'submitted'],
} as const;

export const NO_OPTIONS = { from: '', to: '', twelve: 'either' } as const;

/** The list and what the user says about it. None of it comes from a link, or goes into one. */
export function useListDraft() {
  return useDraft('check', BLANK, {}, () => ({}));
}

export type ListDraft = ReturnType<typeof useListDraft>;
