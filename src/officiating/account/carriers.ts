import { distance, type Point, toMm } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { attacks, awaited, carryingTeam, fromLeft, yardLine } from '../../rules/index.ts';
import { type Figure, isPlaying } from '../figure.ts';
import type { StepContext } from './context.ts';
import { castingOf } from './play.ts';
import { COST } from './step.ts';

export interface PossibleCarrier {
  readonly figure: Figure;
  readonly cost: number;
}

export const nearest = (figures: readonly Figure[], to: Point): Figure | undefined =>
  maxBy(figures, ({ centre }) => -distance(centre, to));

/** Who may have the ball as the board starts, likeliest first. */
export function carriersOf(figures: readonly Figure[], context: StepContext): PossibleCarrier[] {
  const { play, state, search } = context;
  const side = carryingTeam(state) === state.possession ? 'offense' : 'defense';
  const team = figures.filter((figure) => figure.side === side && isPlaying(figure));
  const named = namedCarrier(figures, context);
  if (named) return [{ figure: named, cost: 0 }];
  const usual = usualCarrier(figures, team, context);
  const stage = state.play?.stage.is ?? 'scrimmage';
  const mayBeAnother = search !== 'usual' && !play.told.asGiven && (stage === 'scrimmage' || search === 'widest');
  const others = mayBeAnother
    ? team.filter((figure) => figure !== usual && !(figure.role === 'lineman' && figure.sure))
    : [];
  const { figures: lined, lineMm } = castingOf(play).formation;
  const costOf = ({ id }: Figure): number => {
    if (stage !== 'scrimmage') return COST.overruled;
    // A hand-off goes to a back, as a rule. With no quarterback in sight, one of the others must have had the ball.
    const isOnLine = lined.some((each) => each.id === id && Math.abs(each.centre.x - lineMm) < each.lengthMm);
    return (usual ? COST.unusual : COST.unlikely) + (isOnLine ? COST.unusual : 0);
  };
  return [
    ...(usual ? [{ figure: usual, cost: 0 }] : []),
    ...others.map((figure) => ({ figure, cost: costOf(figure) })),
  ];
}

function namedCarrier(figures: readonly Figure[], { play, index, state }: StepContext): Figure | undefined {
  const { told, episodes } = play;
  const run = episodes.slice(0, index).filter(({ is }) => is === 'run').length;
  const tapped = figures.find(({ id }) => id === told.carriers[run]);
  const place = run === 0 && awaited(state) === 'snap' ? told.carrierAt : undefined;
  const there = place && nearest(figures, place);
  return tapped ?? (there && distance(there.centre, place) < there.lengthMm ? there : undefined);
}

function usualCarrier(
  figures: readonly Figure[],
  team: readonly Figure[],
  { play, state, steps }: StepContext,
): Figure | undefined {
  const last = steps.findLast(({ carrier }) => carrier !== undefined) ?? play.held;
  const holder = team.find(({ id }) => id === last?.carrier);
  const stage = state.play?.stage;
  if (stage?.is === 'catch' || stage?.is === 'return') {
    const from = stage.is === 'return' ? stage.of : 'pass';
    // KO-11, PUNT-15
    const movedToBall = from === 'kickoff' || (from === 'punt' && state.settings.puntReturner === 'moved-to-ball');
    const seenAt = (last?.answer.ruling ?? last?.call)?.at;
    const ball = toMm(play.rig.field, seenAt ?? { x: fromLeft(state, yardLine(stage.at)), y: 0 });
    return (movedToBall && last?.call ? undefined : holder) ?? nearest(team, ball);
  }
  if (awaited(state) !== 'snap') return undefined;
  if (!state.declared) return holder ?? team.find(({ role }) => role === 'quarterback');
  // PUNT-17: the kicker, who stands deepest.
  const way = attacks(state) === 'right' ? 1 : -1;
  return figures.find(({ role }) => role === 'passer') ?? maxBy(team, ({ centre }) => -way * centre.x);
}
