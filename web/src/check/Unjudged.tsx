import type { RefusedList } from '../core';
import { LinePicker } from './LinePicker';
import { MarkedText } from './MarkedText';

interface Props {
  refused: RefusedList;
  onLines: (lines: string) => void;
}

export function Unjudged({ refused, onLines }: Props) {
  const { reason, choice, pieces, attempt } = refused;
  return (
    <>
      <p class="callout" role="alert">
        {reason}
      </p>
      {choice ? (
        <LinePicker key={reason + choice.lines} choice={choice} onCheck={onLines} />
      ) : (
        pieces.length > 0 && <MarkedText pieces={pieces} chosen={0} />
      )}
      {attempt.length > 0 && (
        <ul class="check-attempt soft small">
          {attempt.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </>
  );
}
