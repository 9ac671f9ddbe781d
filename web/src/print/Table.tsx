import { full, t, type Stop } from '../core';
import { useDraft } from '../shell/draft';
import type { Params } from '../shell/link';
import { RingCount } from '../ui/controls';
import { Refusal } from '../ui/Refusal';
import { attempt, PrintButton } from './paper';
import { Sketch } from './Sketch';

/** Rows that are kept together. Three such blocks fit down a page. */
const BLOCK = 16;
/** Enough to show the pattern, on one page. */
const USUAL_RINGS = '6';

export function Table({ params }: { params: Params }) {
  const draft = useDraft('table', { n: USUAL_RINGS }, params, (fields) => ({
    sheet: 'table',
    ...fields,
  }));
  const rows = attempt(() => full().stateTable(draft.fields.n));
  const limit = full().mostTableRings();
  const rings = typeof rows === 'string' ? 0 : (rows[0]?.rings.length ?? 0);
  const choose = (count: number) => draft.choose({ n: String(count) });
  return (
    <>
      <div class="print-controls unprinted">
        {typeof rows === 'string' ? (
          <button onClick={() => choose(limit)}>{t('states-title', { count: limit })}</button>
        ) : (
          <RingCount value={rings} max={limit} onChange={choose} />
        )}
        <p class="soft small">{t('states-limit', { limit })}</p>
        <PrintButton ready={typeof rows !== 'string'} />
      </div>
      <article class="paper states" style={{ '--rings': rings }}>
        {typeof rows === 'string' ? (
          <>
            <h1>{t('print-table')}</h1>
            <Refusal message={rows} />
          </>
        ) : (
          <>
            <h1>{t('states-title', { count: rings })}</h1>
            <p>{t('states-how')}</p>
            <p>{t('print-key')}</p>
            <div class="print-wide" tabIndex={0} role="group" aria-label={t('print-table')}>
              {Array.from({ length: Math.ceil(rows.length / BLOCK) }, (_, block) => (
                <Block key={block} rows={rows.slice(block * BLOCK, (block + 1) * BLOCK)} />
              ))}
            </div>
          </>
        )}
      </article>
    </>
  );
}

function Block({ rows }: { rows: Stop[] }) {
  const ranks = { first: rows[0]?.rank ?? 0, last: rows.at(-1)?.rank ?? 0 };
  const columns = [
    'column-rank',
    'states-picture',
    'column-state',
    'row-gray',
    'row-binary',
  ] as const;
  return (
    <table aria-label={t('states-ranks', ranks)}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, rings, state, gray, binary }) => (
          <tr key={rank}>
            <th scope="row">{rank}</th>
            <td>
              <Sketch rings={rings} />
            </td>
            <td>{state}</td>
            <td>{gray}</td>
            <td>{binary}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
