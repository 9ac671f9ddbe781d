// The discovery sheet's table, and the teacher's plan.

import { core, t, type Discovery, type State } from '../core';
import { Drawing } from '../puzzle/Drawing';
import { described } from '../puzzle/Puzzle';
import { addressOf, reach } from '../share/address';
import { QrCode } from '../share/QrCode';

/** States as the toy, with an arrow from each to the next. */
export function Toys({ states }: { states: State[] }) {
  return (
    <div class="toys">
      {states.map((state, index) => (
        <span key={index} role="img" aria-label={described(core.ringsOf(state))}>
          <Drawing
            moment={{ state, progress: 0 }}
            lit={[]}
            mirror={false}
            crop={{ top: 30, height: 160 }}
          />
        </span>
      ))}
    </div>
  );
}

/** The first row is always filled in, as an example. */
export function DiscoveryTable({ rows, filled }: Pick<Discovery, 'rows'> & { filled: boolean }) {
  return (
    <table class={filled ? 'discovery' : 'discovery unfilled'}>
      <thead>
        <tr>
          <th scope="col" colSpan={filled ? 1 : 2}>
            {t('rings')}
          </th>
          <th scope="col">{t('discovery-moves')}</th>
          <th scope="col">{t('discovery-count')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ state, moves, count }, index) => (
          <tr key={state}>
            <th scope="row">{index + 1}</th>
            {!filled && (
              <td>
                <Toys states={[state]} />
              </td>
            )}
            <td class="discovery-moves">{(filled || index === 0) && moves}</td>
            <td>{(filled || index === 0) && count}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LessonPlan({ plan }: Pick<Discovery, 'plan'>) {
  return (
    <>
      <h3>{t('discovery-plan')}</h3>
      <dl class="plan">
        {plan.map(({ minutes, text, figure }) => {
          const address = figure && addressOf('learn', { page: figure, present: '1' });
          return (
            <div key={minutes}>
              <dt>{minutes}</dt>
              <dd>
                {text}{' '}
                {address && (
                  <a href={address}>
                    {[t('nav-learn'), t(`learn-${figure}`), t('present')].join(' → ')}
                  </a>
                )}
              </dd>
              {address && reach() === 'public' && (
                <dd>
                  <QrCode address={address} label={t(`learn-${figure}`)} />
                </dd>
              )}
            </div>
          );
        })}
      </dl>
    </>
  );
}
