import type { ComponentChildren } from 'preact';
import { t, type Line } from '../core';
import { Typeset } from './Typeset';
import './working.css';

type Level = 2 | 3 | 4;

/** Past this many characters, an answer is set small. */
const LONG_ANSWER = 300;

/** A worked answer. `level` is that of its headings. */
export function Working({ lines, level = 3 }: { lines: Line[]; level?: Level }) {
  return (
    <div class="working">
      {lines.map((line, index) => (
        <WorkingLine key={index} line={line} level={level} />
      ))}
    </div>
  );
}

function WorkingLine({ line, level }: { line: Line; level: Level }) {
  switch (line.kind) {
    case 'heading': {
      const Heading = `h${level}` as const;
      return <Heading class="working-heading">{line.content}</Heading>;
    }
    case 'formula':
    case 'text':
    case 'answer': {
      const length = line.content.reduce((sum, { text }) => sum + text.length, 0);
      const long = line.kind === 'answer' && length > LONG_ANSWER;
      return (
        <p class={`working-${line.kind}${long ? ' working-long' : ''}`}>
          <Typeset phrase={line.content} />
        </p>
      );
    }
    case 'strip':
      return (
        <Wide>
          <table class="working-strip">
            <tbody>
              {line.content.map(([label, ...cells], index) => (
                <tr key={index}>
                  <th scope="row">{label}</th>
                  <Cells cells={cells} />
                </tr>
              ))}
            </tbody>
          </table>
        </Wide>
      );
    case 'table': {
      const [header = [], ...rows] = line.content;
      return (
        <Wide>
          <table class="working-table">
            <thead>
              <tr>
                {header.map((label, index) => (
                  <th key={index} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((cells, index) => (
                <tr key={index}>
                  <Cells cells={cells} />
                </tr>
              ))}
            </tbody>
          </table>
        </Wide>
      );
    }
  }
}

function Cells({ cells }: { cells: string[] }) {
  return cells.map((cell, index) => <td key={index}>{cell}</td>);
}

/** What may be wider than a phone scrolls, by keyboard too. */
function Wide({ children }: { children: ComponentChildren }) {
  return (
    <div class="working-wide" tabIndex={0} role="group" aria-label={t('working-table')}>
      {children}
    </div>
  );
}
