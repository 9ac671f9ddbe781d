import { render } from 'preact';
import { startCore } from './core';
import { App } from './shell/App';
import { currentLink, followLinks } from './shell/link';
import { keepOffline } from './shell/offline';
import { loadSettings } from './shell/settings';
import { ignoreStrayTaps } from './ui/strayTaps';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/fitted.css';

const root = document.getElementById('app');
void startCore().then(async () => {
  if (!root) return;
  await loadSettings(currentLink().params.lang);
  followLinks();
  ignoreStrayTaps();
  root.replaceChildren();
  render(<App />, root);
  keepOffline();
});
