import type { RefusedList } from '../core';
import { MarkedText } from './MarkedText';

export function Unjudged({ refused }: { refused: RefusedList }) {
  return (
    <>
      <p class="callout" role="alert">
        {refused.reason}
      </p>
      {refused.pieces.length > 0 && <MarkedText pieces={refused.pieces} chosen={0} />}
      {refused.attempt.length > 0 && (
        <ul class="check-attempt soft small">
          {refused.attempt.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </>
  );
}
