import { useEffect, useLayoutEffect } from 'preact/hooks';
import { t } from '../core';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/Loaded';
import { Header } from './Header';
import { language } from './language';
import { badLink, link } from './link';
import { dismiss, notices } from './notices';
import { overlays } from './overlay';
import { screens } from './screens';

export function App() {
  const { route, params, visit } = link.value;
  const shown = screens.has(route) ? route : 'guide';
  const section = screens.get(shown);
  const lang = language.value;

  useLayoutEffect(() => void (overlays.value = []), [visit]);
  useEffect(() => {
    if (shown !== route) badLink(() => t('link-bad-route'));
  }, [visit, route, shown]);
  useEffect(() => {
    document.title = section ? `${t('app-name')} · ${t(section.name)}` : t('app-name');
  }, [section, lang]);

  return (
    <>
      <Header route={shown} lang={lang} />
      <main>
        <Notices />
        {section && (
          <Loaded key={visit} from={section.screen}>
            {(Screen) => <Screen params={params} />}
          </Loaded>
        )}
      </main>
      {overlays.value.map(({ title, Overlay }) => (
        <Overlay key={title} />
      ))}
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
