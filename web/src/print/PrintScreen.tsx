import { useState } from 'preact/hooks';
import { t, type MessageKey } from '../core';
import { href, linkedChoice, type Params, type Screen } from '../shell/link';
import { Tab } from '../ui/Tab';
import { Build } from './Build';
import { Card } from './Card';
import { Moves } from './Moves';
import { Table } from './Table';
import { Worksheet } from './Worksheet';
import './print.css';
import './sheets.css';

const sheets = new Map<string, [MessageKey, Screen]>([
  ['card', ['print-card', Card]],
  ['moves', ['print-moves', Moves]],
  ['worksheet', ['print-worksheet', Worksheet]],
  ['table', ['print-table', Table]],
  ['build', ['print-build', Build]],
]);

export function PrintScreen({ params }: { params: Params }) {
  const [chosen] = useState(() => linkedChoice(params, 'sheet', [...sheets.keys()]) ?? 'card');
  const [, Sheet] = sheets.get(chosen) ?? [];
  return (
    <div class="page printing">
      <nav class="tabs unprinted" aria-label={t('print-sheets')}>
        {[...sheets].map(([sheet, [name]]) => (
          <Tab key={sheet} href={href('print', { sheet })} current={sheet === chosen}>
            {t(name)}
          </Tab>
        ))}
      </nav>
      {Sheet && <Sheet params={params} />}
    </div>
  );
}
