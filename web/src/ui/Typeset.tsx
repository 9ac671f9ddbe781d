import { h, type VNode } from 'preact';
import type { MathNode, Phrase, TypesetPiece } from '../core';
import './working.css';

/** Words, and formulas in MathML where the browser has it. */
export function Typeset({ phrase }: { phrase: Phrase }) {
  return phrase.map(piece);
}

function piece({ text, runs }: TypesetPiece) {
  if (runs.length === 0 || !('MathMLElement' in window)) return text;
  return (
    <span class="typeset">
      {runs.map((run) => h('math', { displaystyle: 'true' }, element(run)))}
    </span>
  );
}

function element({ tag, content }: MathNode): VNode {
  return h(tag, null, typeof content === 'string' ? content : content.map(element));
}
