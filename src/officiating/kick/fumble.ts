import { pixelsPerMm, toBoard, toPixel } from '../../calibration/camera.ts';
import type { Table } from '../../calibration/table.ts';
import { distance, type Pixel, toYards, type YardPoint } from '../../calibration/units.ts';
import { type BallEnd, type GameEvent, type GameState, inField } from '../../rules/index.ts';
import type { Picture } from '../../video/frame.ts';
import { BALL_MM } from '../../vision/ball/ball-watch.ts';
import { looseBalls } from '../../vision/ball/loose-ball.ts';
import { around } from '../../vision/ball/pixels.ts';
import type { Figure } from '../../vision/bases/figure.ts';
import type { Answer, Evidence } from '../call.ts';
import { placeOf } from '../run/spot.ts';
import { against, type Ground, groundOf, whereText } from './ground.ts';
import { Lie, RADIUS } from './lie.ts';
import { branches, DOUBTS, type IsPast, marginEvidence, parting } from './margins.ts';
import { gapToBase } from './touches.ts';

export interface FumbleSetting {
  readonly table: Table;
  readonly figures: readonly Figure[];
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
/** A figure's body is within this of the line up from his base's centre, to this height. */
const BODY_MM = { radius: 13, heights: [12, 24, 36] };

/** FUM-6 to FUM-11, from frames with the board off and no hand over it. Undefined when no loose ball can be seen. */
export function judgeFumble(
  still: readonly Picture[],
  { table, figures, state, carrier }: FumbleSetting,
): Fumble | undefined {
  const { camera, emptyBoard, field } = table;
  const ground = groundOf(table, state);
  const scale = pixelsPerMm(camera, carrier.centre);
  const near = toPixel(camera, carrier.centre);
  const taken = (pixel: Pixel): boolean => {
    const low = toBoard(camera, pixel, RADIUS.mm);
    const higher = BODY_MM.heights.map((z) => toBoard(camera, pixel, z));
    return figures.some(
      (figure) => gapToBase(figure, low) < 1 || higher.some((at) => distance(at, figure.centre) < BODY_MM.radius),
    );
  };
  const region = around([near], REACH_MM * scale);
  const balls = still.length > 0 ? looseBalls({ still, emptyBoard, ballPx: BALL_MM * scale, near, region, taken }) : [];
  const lies = balls.map((closeUp) => new Lie(ground, emptyBoard, closeUp.centre, closeUp));
  const readings = lies.flatMap((lie) => branches((isPast) => ({ lie, ...readFumble(ground, lie, state, isPast) })));
  const distinct = readings.filter(
    ({ value }, i) => readings.findIndex((other) => other.value.label === value.label) === i,
  );
  const [best, rival] = distinct;
  if (!best) return undefined;

  const lostAt = placeOf(field, state, carrier);
  const answers = distinct.map(
    ({ value: { label, end } }): Answer => ({ label, events: [{ type: 'fumble', lostAt, end }] }),
  );
  const at = toYards(field, best.value.lie.at);
  if (!rival) return { doubt: null, seen: best.value.label, at, events: answers[0]!.events, answers: [] };
  const margin = lies.length === 1 ? parting(best, rival) : undefined;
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
  lie: Lie,
  { lineToGain, next }: GameState,
  isPast: IsPast,
): { label: string; end: BallEnd } {
  const end = lie.end(isPast);
  const { zone } = end.at;
  const where =
    zone === 'field' ? whereText(ground, lie.at) : zone === 'stripe' ? 'on the goal line' : 'in the end zone';
  const label = `Stopped ${end.out ? 'out of bounds ' : ''}${where}`;
  if (zone !== 'field' || next !== 'down' || lineToGain === 'goal') return { label, end };
  const about = { of: 'the ball past the line to gain', doubt: 'close-to-the-line' } as const;
  const { past, yards } = against(ground, { at: lie.at, errorMm: RADIUS.errorMm }, lineToGain, about, isPast);
  return { label: `${label}, ${past ? 'past' : 'short of'} the line to gain`, end: { ...end, at: inField(yards) } };
}
