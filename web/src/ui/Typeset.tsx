import { h, type VNode } from 'preact';
import type { MathNode, Phrase } from '../core';
import './working.css';

/** A line may break on either side of a formula, so the punctuation round it is set inside it. */
const OPENING = /[\p{Ps}\p{Pi}]*$/u;
const CLOSING = /^[\p{Pe}\p{Pf},.:;，。、：；]*/u;

/** Words, and formulas in MathML where the browser has it. */
export function Typeset({ phrase }: { phrase: Phrase }) {
  if (!('MathMLElement' in window)) return phrase.map(({ text }) => text).join('');
  const isFormula = (at: number) => Boolean(phrase[at]?.sides.length);
  const marks = (at: number, end: RegExp) =>
    isFormula(at) ? '' : end.exec(phrase[at]?.text ?? '')?.[0];
  return phrase.map(({ text, sides }, at) => {
    if (!isFormula(at)) {
      const rest = isFormula(at - 1) ? text.replace(CLOSING, '') : text;
      return isFormula(at + 1) ? rest.replace(OPENING, '') : rest;
    }
    const side = (runs: MathNode[], index: number) => (
      <span>
        {index === 0 && marks(at - 1, OPENING)}
        {runs.map((run) => h('math', { displaystyle: 'true' }, element(run)))}
        {index === sides.length - 1 && marks(at + 1, CLOSING)}
      </span>
    );
    return <span class="typeset">{sides.map(side)}</span>;
  });
}

function element({ tag, content }: MathNode): VNode {
  return h(tag, null, typeof content === 'string' ? content : content.map(element));
}
