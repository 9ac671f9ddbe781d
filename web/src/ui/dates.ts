import { t } from '../core';

/** For the rows of a list, in the language in use. */
export function shortDates(): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(t('language-locale'), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
