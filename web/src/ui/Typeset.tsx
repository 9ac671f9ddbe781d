import { h, type VNode } from 'preact';
import type { MathNode, Phrase, TypesetPiece } from '../core';
import './working.css';

/** Words, and formulas in MathML where the browser has it. */
export function Typeset({ phrase }: { phrase: Phrase }) {
  return phrase.map(piece);
}

function piece({ text, sides }: TypesetPiece) {
  if (sides.length === 0 || !('MathMLElement' in window)) return text;
  const math = (run: MathNode) => h('math', { displaystyle: 'true' }, element(run));
  return (
    <span class="typeset">
      {sides.map((runs) => (
        <span>{runs.map(math)}</span>
      ))}
    </span>
  );
}

function element({ tag, content }: MathNode): VNode {
  return h(tag, null, typeof content === 'string' ? content : content.map(element));
}
