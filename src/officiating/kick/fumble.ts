import type { Rig } from '../../calibration/table.ts';
import { distance, toYards, type YardPoint } from '../../calibration/units.ts';
import type { RestingBall } from '../../observations/sighting.ts';
import { type BallEnd, type GameEvent, type GameState, inField } from '../../rules/index.ts';
import type { Answer, Evidence } from '../call.ts';
import type { Figure } from '../figure.ts';
import { placeOf } from '../run/spot.ts';
import { against, type Ground, groundOf, whereText } from './ground.ts';
import { branches, DOUBTS, type IsPast, marginEvidence, parting } from './margins.ts';
import { centreOf, restingEnd } from './resting-ball.ts';

export interface FumbleSetting {
  readonly table: Rig;
  readonly state: GameState;
  /** Where he stood as he lost the ball. */
  readonly carrier: Figure;
}

/** Where a fumble stopped. In doubt, `events` is empty and `answers` holds the likely ones. */
export interface Fumble extends Pick<Evidence, 'margin'> {
  readonly doubt: string | null;
  readonly seen: string;
  readonly at: YardPoint;
  readonly events: readonly GameEvent[];
  readonly answers: readonly Answer[];
}

/** A ball that falls off a figure is shaken no farther than this before the board stops. */
const REACH_MM = 150;

/** FUM-6 to FUM-11. Undefined when no loose ball lies near the carrier. */
export function judgeFumble(
  loose: readonly RestingBall[],
  { table, state, carrier }: FumbleSetting,
): Fumble | undefined {
  const { field } = table;
  const ground = groundOf(table, state);
  const away = (ball: RestingBall): number => distance(centreOf(table, ball), carrier.centre);
  const balls = loose.filter((ball) => away(ball) < REACH_MM).sort((a, b) => away(a) - away(b));
  const readings = balls.flatMap((ball) =>
    branches((isPast) => ({ ball, ...readFumble(ground, ball, state, isPast) })),
  );
  const distinct = readings.filter(
    ({ value }, i) => readings.findIndex((other) => other.value.label === value.label) === i,
  );
  const [best, rival] = distinct;
  if (!best) return undefined;

  const lostAt = placeOf(field, state, carrier);
  const answers = distinct.map(
    ({ value: { label, end } }): Answer => ({ label, events: [{ type: 'fumble', lostAt, end }] }),
  );
  const at = toYards(field, centreOf(table, best.value.ball));
  if (!rival) return { doubt: null, seen: best.value.label, at, events: answers[0]!.events, answers: [] };
  const margin = balls.length === 1 ? parting(best, rival) : undefined;
  const doubt = margin?.doubt ?? 'two-balls';
  return {
    doubt,
    seen: DOUBTS[doubt],
    at,
    events: [],
    answers,
    ...(margin && { margin: marginEvidence(margin, table) }),
  };
}

function readFumble(
  ground: Ground,
  ball: RestingBall,
  { lineToGain, next }: GameState,
  isPast: IsPast,
): { label: string; end: BallEnd } {
  const end = restingEnd(ground, ball, isPast);
  const at = centreOf(ground, ball);
  const { zone } = end.at;
  const where = zone === 'field' ? whereText(ground, at) : zone === 'stripe' ? 'on the goal line' : 'in the end zone';
  const label = `Stopped ${end.out ? 'out of bounds ' : ''}${where}`;
  if (zone !== 'field' || next !== 'down' || lineToGain === 'goal') return { label, end };
  const about = { of: 'the ball past the line to gain', doubt: 'close-to-the-line' } as const;
  const { past, yards } = against(ground, { at, errorMm: ground.ballRadius.errorMm }, lineToGain, about, isPast);
  return { label: `${label}, ${past ? 'past' : 'short of'} the line to gain`, end: { ...end, at: inField(yards) } };
}
