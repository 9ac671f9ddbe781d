import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { t } from '../core';
import { Icon } from '../ui/Icon';
import { Header } from './Header';
import { badLink, link, type Params, type Screen } from './link';
import { dismiss, notices } from './notices';
import { screens, type Section } from './screens';
import { language } from './settings';

export function App() {
  const { route, params, visit } = link.value;
  const shown = screens.has(route) ? route : 'guide';
  const section = screens.get(shown);
  const lang = language.value;

  useEffect(() => {
    if (shown !== route) badLink(() => t('link-bad-route'));
  }, [visit]);
  useEffect(() => {
    document.title = section ? `${t('app-name')} · ${t(section.name)}` : t('app-name');
  }, [section, lang]);

  return (
    <>
      <Header route={shown} lang={lang} />
      <main>
        <Notices />
        {section && <Loaded key={visit} section={section} params={params} />}
      </main>
    </>
  );
}

function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ id, text, action, onDismiss }) => (
        <div class="notice" key={id}>
          <p>{text()}</p>
          {action && (
            <button class="quiet" onClick={action.run}>
              {action.label()}
            </button>
          )}
          <button
            class="quiet"
            aria-label={t('dismiss')}
            onClick={() => {
              dismiss(id);
              onDismiss?.();
            }}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}

function Loaded({ section: { screen }, params }: { section: Section; params: Params }) {
  const [loaded, setLoaded] = useState<{ Screen?: Screen; failed?: boolean }>(
    'load' in screen ? {} : { Screen: screen },
  );
  const [crashed] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useEffect(() => {
    if ('load' in screen) {
      screen.load().then(
        (Screen) => setLoaded({ Screen }),
        () => setLoaded({ failed: true }),
      );
    }
  }, []);

  if (loaded.failed || crashed) {
    return (
      <div class="page">
        <h1>{t(crashed ? 'screen-failed' : 'load-failed')}</h1>
        <button class="primary" onClick={() => location.reload()}>
          {t('try-again')}
        </button>
      </div>
    );
  }
  return loaded.Screen ? (
    <loaded.Screen params={params} />
  ) : (
    <p class="page soft" role="status">
      {t('loading')}
    </p>
  );
}
