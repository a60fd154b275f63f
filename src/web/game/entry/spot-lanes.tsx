import { useState } from 'preact/hooks';
import { type Choice, fromLeft, type GameState, type Place, yardLine } from '../../../rules/index.ts';
import { linesOf, yardsAt } from '../table/field.tsx';
import { describePlace, nearest, placesFor } from './places.ts';
import './spot-lanes.css';

interface Props {
  readonly state: GameState;
  /** Each has one blank, which is a place. */
  readonly choices: readonly Choice[];
  readonly spot?: Place;
  readonly onChoose: (choice: Choice, place: Place) => unknown;
}

const TENS = [10, 20, 30, 40, 50, 60, 70, 80, 90];

const at = (yardsFromLeft: number) => ({ left: `${(yardsFromLeft + 10) / 1.2}%` });

function Lane({ state, choice, spot, onChoose }: Omit<Props, 'choices'> & { choice: Choice }) {
  const [pointed, setPointed] = useState<Place>();
  const placeAt = (event: MouseEvent): Place =>
    nearest(placesFor(state, choice.blanks[0]!.kind), fromLeft(state, yardsAt(event)));
  const { line, toGain } = linesOf(state);
  const ball = pointed ?? spot;
  return (
    <div class="lane">
      <p>
        <b>{choice.label}</b> {pointed && describePlace(state, pointed)}
      </p>
      <div
        role="img"
        aria-label={`${choice.label} where?`}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) => setPointed(placeAt(event))}
        onPointerLeave={() => setPointed(undefined)}
        onPointerUp={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && onChoose(choice, placeAt(event))
        }
      >
        {line !== undefined && <i class="line" style={at(line)} />}
        {toGain !== undefined && <i class="to-gain" style={at(toGain)} />}
        {TENS.map((x) => (
          <span key={x} style={at(x)}>
            {Math.min(x, 100 - x)}
          </span>
        ))}
        {ball && <i class="ball" style={at(fromLeft(state, yardLine(ball)))} />}
      </div>
    </div>
  );
}

/** A strip of field for each result, so that one tap gives both the result and its spot. */
export const SpotLanes = ({ choices, ...props }: Props) => (
  <section class="spot-lanes" aria-label="A new spot">
    <h3 class="eyebrow">With a new spot: tap it, or drag to it</h3>
    {choices.map((choice) => (
      <Lane key={choice.id} choice={choice} {...props} />
    ))}
  </section>
);
