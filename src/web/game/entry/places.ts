import type { Blank } from '../../../rules/index.ts';
import {
  fromLeft,
  type GameEvent,
  type GameState,
  inEndZone,
  inField,
  onStripe,
  type Place,
  placeText,
  yardLine,
} from '../../../rules/index.ts';

/** Every place that a person can name, from the offense's end zone to the other. */
export function placesFor(state: GameState, kind: Blank['kind']): Place[] {
  const exact = [state.ballOn, ...(state.next === 'down' && state.lineToGain !== 'goal' ? [state.lineToGain] : [])];
  const yards = new Set([...exact, ...Array.from({ length: 99 }, (_, index) => index + 1)]);
  const field = [...yards].sort((a, b) => a - b).map(inField);
  if (kind === 'yard-line') return field;
  const [own, far] = (['own', 'far'] as const).map((goal) => [
    onStripe(goal),
    ...(kind === 'ball' ? [onStripe(goal, true)] : []),
    inEndZone(goal),
  ]);
  return [...own!.reverse(), ...field, ...far!];
}

export const nearest = (places: readonly Place[], x: number): Place =>
  places.reduce((best, place) => {
    const nearer = Math.abs(yardLine(best) - x) - Math.abs(yardLine(place) - x);
    // Of the two places on a stripe, a tap means the plain one.
    return nearer > 0 || (nearer === 0 && best.zone === 'stripe' && best.partPast) ? place : best;
  });

export function describePlace(state: GameState, place: Place): string {
  const text = placeText(state, place).replace(/^the /, '');
  if (place.zone === 'stripe') return `${place.partPast ? 'Partly past' : 'On'} the ${text}`;
  if (place.zone === 'end-zone') return `In the ${text}`;
  const name = text === '50' ? 'Midfield' : text;
  if (state.next !== 'down') return name;
  if (place.x === state.lineToGain) return `${name}, the line to gain`;
  const gain = Math.round((place.x - state.ballOn) * 10) / 10;
  return `${name} (${gain === 0 ? 'the line' : `${gain > 0 ? '+' : '−'}${Math.abs(gain)}`})`;
}

/** Where a call left the ball, which a correction of it starts from. `seenAt` is the camera's yard line, from the left. */
export function spotOf(state: GameState, events: readonly GameEvent[], seenAt?: number): Place | undefined {
  const event = events.at(-1);
  if (event?.type === 'run') return event.to;
  if ((event?.type === 'kick' || event?.type === 'fumble') && event.end) return event.end.at;
  const hits = event?.type === 'throw' || event?.type === 'kick' ? event.path : [];
  const place = hits.flatMap((hit) => ('at' in hit && hit.at) || []).at(-1);
  if (place || seenAt === undefined) return place;
  const x = fromLeft(state, seenAt);
  return x > 0 && x < 100 ? inField(x) : undefined;
}
