import { useEffect, useState } from 'preact/hooks';
import type { Line } from '../../house-rules/answer.ts';
import { interceptors, PITCH, SQUARES, type Square, sameSquare } from '../../house-rules/blood-bowl/pitch.ts';
import { Answer } from './answers.tsx';
import type { FormProps } from './topic-form.tsx';

const MARKS = { T: 'thrower', R: 'receiver', '✕': 'may intercept', '': 'empty' };

/** The pitch, on which two taps place a pass and show who may intercept it. */
export function PassGrid({ onSubmit }: FormProps) {
  const [[thrower, receiver], setEnds] = useState<Square[]>([]);
  const [lines, setLines] = useState<readonly Line[]>([]);
  useEffect(() => {
    if (!thrower || !receiver) return setLines([]);
    onSubmit({ thrower: `${thrower.x},${thrower.y}`, receiver: `${receiver.x},${receiver.y}` }).then((answer) =>
      setLines(answer?.lines ?? []),
    );
  }, [thrower, receiver]);

  const marked = thrower && receiver ? interceptors(thrower, receiver) : [];
  function markOn(square: Square): keyof typeof MARKS {
    if (thrower && sameSquare(square, thrower)) return 'T';
    if (receiver && sameSquare(square, receiver)) return 'R';
    return marked.some((other) => sameSquare(other, square)) ? '✕' : '';
  }
  const tap = (square: Square) =>
    setEnds(thrower && !receiver && !sameSquare(square, thrower) ? [thrower, square] : [square]);

  return (
    <>
      <p role="status">
        {receiver
          ? '✕ may intercept. Tap again for another pass.'
          : `Tap the ${thrower ? 'receiver' : 'thrower'}'s square.`}
      </p>
      <div class="pitch" style={{ '--across': PITCH.width, '--along': PITCH.length }}>
        {SQUARES.map((square) => {
          const mark = markOn(square);
          const place = `${square.x},${square.y}`;
          return (
            <button
              key={place}
              type="button"
              data-mark={MARKS[mark]}
              aria-label={`${place}: ${MARKS[mark]}`}
              onClick={() => tap(square)}
            >
              {mark}
            </button>
          );
        })}
        {thrower && receiver && (
          <svg viewBox={`0.5 0.5 ${PITCH.width} ${PITCH.length}`} aria-hidden="true">
            <line x1={thrower.x} y1={thrower.y} x2={receiver.x} y2={receiver.y} />
          </svg>
        )}
      </div>
      <Answer lines={lines} />
    </>
  );
}
