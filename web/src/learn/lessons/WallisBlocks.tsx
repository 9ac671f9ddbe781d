import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { core, full, t, type WallisBlock } from '../../core';
import { Puzzle } from '../../puzzle/Puzzle';
import { Choice } from '../../ui/controls';
import { Icon } from '../../ui/Icon';

/** The least share of a row that a block takes, so that a finger can reach it. */
const LEAST_SHARE = 0.17;

/** Where each block starts and ends along its row, from 0 to 100. */
function spans(blocks: WallisBlock[]): [number, number][] {
  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  const moves = sum(blocks.map((block) => block.moves));
  const shares = blocks.map((block) => Math.max(LEAST_SHARE, block.moves / moves));
  const edge = (count: number) => (100 * sum(shares.slice(0, count))) / sum(shares);
  return blocks.map((_, index) => [edge(index), edge(index + 1)]);
}

/** A row of blocks for the whole solution, and under it a row for each block that is opened. */
export function WallisBlocks({ rings }: { rings: number }) {
  const [chosen, setChosen] = useState<number[]>([]);
  const [end, setEnd] = useState<'from' | 'to'>('to');
  const allOn = core.preset('all-on', rings);

  const rows = [full().stretches(allOn, core.preset('all-off', rings))];
  let current: WallisBlock | undefined;
  for (const [depth, index] of chosen.entries()) {
    current = rows[depth]?.[index];
    if (current?.opens) rows.push(full().stretches(current.from, current.to));
  }
  const named = ({ name, moves }: WallisBlock) => t('lesson-wallis-block', { name, count: moves });
  const whole = t('lesson-wallis-whole', { rings, count: full().tally(rings).single });

  return (
    <div class="exhibit">
      <Puzzle state={current?.[end] ?? allOn} moveMs={0} />
      <div class="blocks-caption">
        <p role="status">{current ? named(current) : whole}</p>
        {current && (
          <Choice
            label={t('lesson-wallis-show')}
            value={end}
            options={[
              ['from', t('lesson-wallis-before')],
              ['to', t('lesson-wallis-after')],
            ]}
            onChange={setEnd}
          />
        )}
      </div>
      <div class="blocks">
        {rows.map((blocks, depth) => {
          const edges = spans(blocks);
          const opened = rows[depth + 1] && edges[chosen[depth] ?? 0];
          return (
            <Fragment key={chosen.slice(0, depth).join()}>
              <div class="blocks-row">
                {blocks.map((block, index) => {
                  const [left, right] = edges[index] ?? [0, 0];
                  const isChosen = chosen[depth] === index;
                  return (
                    <button
                      key={index}
                      class={block.leap ? 'leap' : block.going}
                      style={{ width: `${right - left}%` }}
                      aria-label={named(block)}
                      aria-pressed={isChosen}
                      onClick={() =>
                        setChosen([...chosen.slice(0, depth), ...(isChosen ? [] : [index])])
                      }
                    >
                      <b>
                        <Icon name={block.going} />
                        {block.leap || block.ring === 1 ? block.ring : `1–${block.ring}`}
                      </b>
                      <small>{block.moves}</small>
                    </button>
                  );
                })}
              </div>
              {opened && <Fan left={opened[0]} right={opened[1]} />}
            </Fragment>
          );
        })}
      </div>
      <p class="soft small">{t('lesson-wallis-key')}</p>
    </div>
  );
}

/** Spreads from a block to the whole of the row below. */
function Fan({ left, right }: { left: number; right: number }) {
  return (
    <svg class="blocks-fan" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      <path
        d={`M${left + 1} 0H${right - 1}C${right - 1} 7 99 3 99 10H1C1 3 ${left + 1} 7 ${left + 1} 0`}
      />
    </svg>
  );
}
