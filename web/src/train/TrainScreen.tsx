import { useState } from 'preact/hooks';
import { t } from '../core';
import { href, linkedChoice, type Params } from '../shell/link';
import { Stopwatch } from '../stopwatch/Stopwatch';
import { Tab } from '../ui/Tab';
import { Drill } from './Drill';
import { Rhymes } from './Rhymes';
import './train.css';

const PAGES = ['rhymes', 'drill', 'stopwatch'] as const;

export function TrainScreen({ params }: { params: Params }) {
  const [page] = useState(() => linkedChoice(params, 'page', PAGES) ?? 'rhymes');
  const Page = { rhymes: Rhymes, drill: Drill, stopwatch: Stopwatch }[page];
  return (
    <>
      <nav class="tabs pages" aria-label={t('train-pages')}>
        {PAGES.map((name) => (
          <Tab
            key={name}
            href={href('train', { page: name === 'rhymes' ? undefined : name })}
            current={name === page}
          >
            {t(`train-${name}`)}
          </Tab>
        ))}
      </nav>
      <Page params={params} />
    </>
  );
}
