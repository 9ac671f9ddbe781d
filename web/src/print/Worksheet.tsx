import { useEffect, useState } from 'preact/hooks';
import { full, t, type MessageKey, type Worksheet as Sheet } from '../core';
import { useDraft, type Fields } from '../shell/draft';
import type { Params } from '../shell/link';
import { Choice, Switch } from '../ui/controls';
import { copy } from '../ui/files';
import { Field, Menu } from '../ui/Field';
import { useOnMount, useStable } from '../ui/hooks';
import { Refusal } from '../ui/Refusal';
import { Typeset } from '../ui/Typeset';
import { Working } from '../ui/Working';
import { DiscoveryTable, LessonPlan, Toys } from './Discovery';
import { PrintButton } from './paper';

const SETS = ['seeded', 'classic', 'discovery', 'own'] as const;
const TOPICS = ['all', 'moves', 'direction', 'gray', 'recurrences'] as const;
const LEVELS = ['rising', '1', '2', '3'] as const;
const ASKS = ['moves', 'paired', 'first'] as const;
const KEYS = ['short', 'working', 'none'] as const;

const BLANK = {
  set: SETS,
  seed: '',
  count: '8',
  topic: TOPICS,
  level: LEVELS,
  tasks: '',
  ask: ASKS,
  key: KEYS,
  only: ['', 'key'] as const,
  title: '',
};

/** What fits on A4 and on Letter, with room to work. */
const QUESTIONS_A_SHEET = 8;

type Chosen = Fields<typeof BLANK>;

const newSeed = () => full().newSeed(Date.now());

const unusual = (value: string, [usual]: readonly string[]) =>
  value === usual ? undefined : value;

function address({ set, seed, count, topic, level, tasks, ask, key, only, title }: Chosen): Params {
  const seeded = { seed, count, topic: unusual(topic, TOPICS), level: unusual(level, LEVELS) };
  const source = set === 'seeded' ? seeded : set === 'own' ? { set, ask, tasks } : { set };
  return { sheet: 'worksheet', ...source, key: unusual(key, KEYS), only, title };
}

export function Worksheet({ params }: { params: Params }) {
  const [seed] = useState(newSeed);
  const linked = { set: params.tasks ? 'own' : undefined, ...params };
  const {
    fields: chosen,
    choose,
    type,
  } = useDraft('worksheet', { ...BLANK, seed }, linked, address);
  // A seed drawn here is kept at once, so that a reload gives the same sheet.
  useOnMount(() => choose({ seed: chosen.seed }));
  const [outcome, setOutcome] = useState<MessageKey>();
  const choices = useStable(chosen);
  useEffect(() => setOutcome(undefined), [choices]);
  const { set, key } = chosen;
  const sheet = full().worksheet(chosen);
  const ready = sheet.exercises.length > 0;
  const keyAlone = ready && key !== 'none' && chosen.only === 'key';
  const copyText = (name: string, text: string) =>
    void copy(`jiulianhuan-${name}.txt`, text).then(setOutcome);

  return (
    <>
      <div class="print-controls unprinted">
        <Choice
          label={t('sheet-set')}
          value={set}
          options={SETS.map((set) => [set, t(`sheet-${set}`)])}
          onChange={(set: Chosen['set']) => choose({ set })}
        />
        {set === 'seeded' && <Seeded chosen={chosen} choose={choose} />}
        {set === 'own' && (
          <Own chosen={chosen} choose={choose} onTasks={(tasks) => type({ tasks })} />
        )}
        {sheet.refusal && <Refusal message={sheet.refusal} />}
        <Field
          label={t('sheet-title')}
          value={chosen.title}
          placeholder={sheet.usualTitle}
          onChange={(title) => type({ title })}
        />
        <Choice
          label={t('sheet-key')}
          value={key}
          options={KEYS.map((key) => [key, t(`sheet-key-${key}`)])}
          onChange={(key: Chosen['key']) => choose({ key })}
        />
        {key !== 'none' && (
          <Switch
            label={t('sheet-key-alone')}
            value={chosen.only === 'key'}
            onChange={(alone) => choose({ only: alone ? 'key' : '' })}
          />
        )}
        <div class="row">
          <PrintButton ready={ready} />
          <button disabled={!ready} onClick={() => copyText('worksheet', sheet.questionsText)}>
            {t('sheet-copy')}
          </button>
          <button disabled={!ready} onClick={() => copyText('answers', sheet.keyText)}>
            {t('sheet-copy-key')}
          </button>
          <span class="soft small outcome" role="status">
            {outcome && t(outcome)}
          </span>
        </div>
      </div>
      {!keyAlone && (
        <article class="paper worksheet">
          <h1>{sheet.title}</h1>
          {ready && <Questions {...sheet} />}
          {!ready && !sheet.refusal && <p class="soft">{t('sheet-empty')}</p>}
        </article>
      )}
      {ready && key !== 'none' && <Key {...sheet} worked={key === 'working' && !sheet.discovery} />}
    </>
  );
}

interface Controls {
  chosen: Chosen;
  choose: (change: Partial<Chosen>) => void;
}

function Seeded({ chosen: { seed, count, topic, level }, choose }: Controls) {
  return (
    <>
      <div class="print-fields">
        <Menu
          label={t('sheet-topic')}
          value={topic}
          options={TOPICS.map((topic) => [topic, t(`sheet-topic-${topic}`)])}
          onChange={(topic: Chosen['topic']) => choose({ topic })}
        />
        <Menu
          label={t('sheet-level')}
          value={level}
          options={LEVELS.map((level) => [level, t(`sheet-level-${level}`)])}
          onChange={(level: Chosen['level']) => choose({ level })}
        />
      </div>
      <div class="print-fields">
        <Field
          numeric
          label={t('sheet-count')}
          value={count}
          onChange={(count) => choose({ count })}
        />
        <Field numeric label={t('sheet-seed')} value={seed} onChange={(seed) => choose({ seed })} />
        <button onClick={() => choose({ seed: newSeed() })}>{t('sheet-new-seed')}</button>
      </div>
    </>
  );
}

function Own({
  chosen: { tasks, ask },
  choose,
  onTasks,
}: Controls & { onTasks: (tasks: string) => void }) {
  return (
    <>
      <Choice
        label={t('sheet-ask')}
        value={ask}
        options={ASKS.map((ask) => [ask, t(`sheet-ask-${ask}`)])}
        onChange={(ask: Chosen['ask']) => choose({ ask })}
      />
      <Field
        label={t('sheet-tasks')}
        hint={t('sheet-tasks-hint')}
        rows={5}
        value={tasks}
        onChange={onTasks}
      />
    </>
  );
}

function Questions({ title, rules, conventions, discovery, exercises }: Sheet) {
  const pages = Math.ceil(exercises.length / QUESTIONS_A_SHEET);
  const starts = Array.from({ length: pages }, (_, page) => page * QUESTIONS_A_SHEET);
  return (
    <>
      <p class="blanks">
        <span>{t('sheet-name')}</span>
        <span>{t('sheet-date')}</span>
      </p>
      <div class="rules small">
        {[...rules, conventions].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {discovery && <DiscoveryTable rows={discovery.rows} filled={false} />}
      {starts.map((start, page) => (
        <section key={start}>
          {page > 0 && (
            <h2 class="new-page">{t('sheet-page', { title, page: page + 1, pages })}</h2>
          )}
          <ol start={start + 1}>
            {exercises.slice(start, start + QUESTIONS_A_SHEET).map((exercise, index) => (
              <li key={index}>
                <p>
                  {'★'.repeat(exercise.level)} <Typeset phrase={exercise.question} />
                </p>
                <div class="working-room">
                  <Toys states={exercise.states} />
                  <p class="blanks">
                    <span>{t('sheet-answer')}</span>
                  </p>
                </div>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

/** A table, because its head is printed again on each page, however long the working runs. */
function Key({ title, discovery, exercises, worked }: Sheet & { worked: boolean }) {
  return (
    <article class="paper answer-key">
      <table role="presentation">
        <thead>
          <tr>
            <td>
              <h2>{t('sheet-key-title', { title })}</h2>
            </td>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>
              {discovery && <LessonPlan plan={discovery.plan} />}
              {discovery && <DiscoveryTable rows={discovery.rows} filled />}
              <ol>
                {exercises.map(({ question, answer, working }, index) => (
                  <li key={index}>
                    <p>
                      <Typeset phrase={question} />
                    </p>
                    {worked ? (
                      <Working lines={working} />
                    ) : (
                      <b>
                        <Typeset phrase={answer} />
                      </b>
                    )}
                  </li>
                ))}
              </ol>
            </td>
          </tr>
        </tbody>
      </table>
    </article>
  );
}
