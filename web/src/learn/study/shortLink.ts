import type { Params } from '../../shell/link';

/** Some hosts and chat apps cut a link that is much longer. */
const LONGEST_LINK = 1500;

/** The link to a page with what is typed in it, unless that is too long. */
export function shortLink(page: string, typed: Params): Params {
  return Object.values(typed).join('').length > LONGEST_LINK ? { page } : { page, ...typed };
}
