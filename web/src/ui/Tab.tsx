interface Props {
  href: string;
  current: boolean;
  /** Whether the current tab's link leads to something other than what is on screen. */
  leadsOn?: () => boolean;
  children: string;
}

/** A link to a section, or to a page of one. Following the current one would only restart it. */
export function Tab({ href, current, leadsOn, children }: Props) {
  const stay = (event: MouseEvent) => {
    const opensAnother = event.ctrlKey || event.metaKey || event.shiftKey;
    if (current && !opensAnother && !leadsOn?.()) event.preventDefault();
  };
  return (
    <a href={href} aria-current={current ? 'page' : undefined} onClick={stay}>
      {children}
    </a>
  );
}
