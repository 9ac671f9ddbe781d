import { useState } from 'preact/hooks';
import { core, t } from '../core';
import { Icon } from '../ui/Icon';
import { Tab } from '../ui/Tab';
import { tabsAreFolded } from './foldedTabs';
import { language, trySpeaking } from './language';
import { dropLinkLanguage, href, link } from './link';
import { dismiss } from './notices';
import { openOverlay } from './overlay';
import { Recent } from './Recent';
import { screens } from './screens';
import { changeSettings, settings } from './settings';
import './header.css';

export function Header({ route, lang }: { route: string; lang: string }) {
  const choose = async (menu: HTMLSelectElement) => {
    const [tag, before] = [menu.value, settings().lang];
    dropLinkLanguage();
    dismiss('language');
    changeSettings({ lang: tag });
    await trySpeaking(tag);
    // A language that did not come is neither shown nor kept.
    if (language.peek() === tag || settings().lang !== tag) return;
    menu.value = language.peek();
    changeSettings({ lang: before });
  };
  const [openedAt, setOpenedAt] = useState<unknown>();
  const isOpen = openedAt === link.value.visit;
  return (
    <header class={tabsAreFolded.value ? 'top folded' : 'top'}>
      <button
        class="quiet sections"
        aria-label={t('app-sections')}
        aria-expanded={isOpen}
        onClick={() => setOpenedAt(isOpen ? undefined : link.value.visit)}
      >
        <Icon name="menu" />
      </button>
      <span class="brand">{t('app-name')}</span>
      <nav aria-label={t('app-sections')}>
        {[...screens].map(([name, section]) => (
          <Tab key={name} href={href(name)} current={name === route} leadsOn={section.leadsOn}>
            {t(section.name)}
          </Tab>
        ))}
      </nav>
      <div class="top-tools">
        <Recent key={link.value.visit} />
        <span class="languages">
          <select
            aria-label={t('settings-language')}
            value={lang}
            onChange={(event) => void choose(event.currentTarget)}
          >
            {core.languages().map((tag) => (
              <option key={tag} value={tag} lang={tag}>
                {core.languageName(tag)}
              </option>
            ))}
          </select>
          <Icon name="globe" />
        </span>
        <button
          class="quiet"
          aria-label={t('settings')}
          onClick={() => openOverlay('settings', import('./Preferences'), {})}
        >
          <Icon name="settings" />
        </button>
      </div>
    </header>
  );
}
