import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { t } from '../core';
import { useOnMount } from './hooks';

interface Props<T> {
  /** What is needed, or how to fetch it. */
  from: { ready: T } | { load: () => Promise<T> };
  children: (loaded: T) => ComponentChildren;
}

/** Says that a part of the page is on its way, or that it could not be fetched or drawn. */
export function Loaded<T>({ from, children }: Props<T>) {
  const [loaded, setLoaded] = useState<{ ready: T } | 'loading' | 'failed'>(
    'ready' in from ? from : 'loading',
  );
  const [crashed] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useOnMount(() => {
    if ('load' in from) {
      from.load().then(
        (ready) => setLoaded({ ready }),
        () => setLoaded('failed'),
      );
    }
  });

  if (loaded === 'failed' || crashed) {
    return (
      <div class="page">
        <h1>{t(crashed ? 'screen-failed' : 'load-failed')}</h1>
        <button class="primary" onClick={() => location.reload()}>
          {t('try-again')}
        </button>
      </div>
    );
  }
  if (loaded !== 'loading') return <>{children(loaded.ready)}</>;
  return (
    <p class="page soft" role="status">
      {t('loading')}
    </p>
  );
}
