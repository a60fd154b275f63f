import { opponent, type Team } from './field.ts';
import { final, lead } from './period.ts';
import { callNext } from './play.ts';
import { type Accepted, announce, type Refused, refuse, ruling } from './ruling.ts';
import { type GameState, PLAIN_KICKOFF, type TryValue, tryDue } from './state.ts';
import { pointsOfTry, triesOffered } from './tries.ts';

type Round = NonNullable<GameState['round']>;

export const newRound = (state: GameState, first: Team): GameState => ({
  ...tryDue(state, first),
  kickoff: PLAIN_KICKOFF,
  round: { first, firstValue: null },
});

/** OT-4, OT-5, OT-6: the second team must outbid the first, so the first has to leave it room. */
export function refuseOvertimePick(
  { settings }: GameState,
  { firstValue }: Round,
  value: TryValue,
): Refused | undefined {
  const points = (of: TryValue): number => pointsOfTry(settings, of);
  const offered = [...new Set(triesOffered(settings).map(points))].sort((a, b) => a - b);
  if (offered.length === 1) return undefined;
  if (firstValue !== null)
    return points(value) > points(firstValue)
      ? undefined
      : refuse(`The second team must try for more than ${points(firstValue)}.`, 'OT-4', 'OT-6');
  const allowed = offered.slice(0, -1).join(' or ');
  return points(value) === offered.at(-1)
    ? refuse(`The first team in an overtime round may try for ${allowed}, not ${points(value)}.`, 'OT-5')
    : undefined;
}

/** OT-10: both tries of a round are played before the score is compared. */
export function afterOvertimeTry(state: GameState, round: Round): Accepted {
  const second = opponent(round.first);
  if (round.firstValue === null)
    return callNext({ ...tryDue(state, second), round: { ...round, firstValue: state.tryValue } }, 'OT-1', 'OT-4');
  if (lead(state, 'home') !== 0 || state.settings.season === 'regular') return final(state, 'OT-7', 'OT-10');
  const { overtimeOrder } = state.settings;
  const next: GameState =
    overtimeOrder === 'new-toss'
      ? { ...state, next: 'toss', tryValue: null, round: null }
      : newRound(state, overtimeOrder === 'same' ? round.first : second);
  return announce(ruling('notice', 'Still level, so another round is played.', ['OT-8']), callNext(next, 'OT-9'));
}
