// Judges a call again with the ball or some bases where a person has marked them.

import { pixelsPerMm, toBoard, toPixel } from '../../calibration/camera.ts';
import { equipmentOf } from '../../calibration/equipment.ts';
import { register } from '../../calibration/register.ts';
import type { Table } from '../../calibration/table.ts';
import { type Pixel, type Point, pixelsApart } from '../../calibration/units.ts';
import { framesNeeded } from '../../evidence/strobe.ts';
import type { Footage } from '../../game/log-format.ts';
import { clamp, maxBy, mean, steps } from '../../maths/statistics.ts';
import { DRAWN_BASE_MM } from '../../observations/base.ts';
import { middleOfStreak } from '../../observations/sighting.ts';
import { judgeAttempt } from '../../officiating/attempt.ts';
import type { Call } from '../../officiating/call.ts';
import type { Figure } from '../../officiating/figure.ts';
import type { Report } from '../../officiating/report.ts';
import { Run } from '../../officiating/run/run.ts';
import { Refusal } from '../../refusal.ts';
import type { GameState } from '../../rules/index.ts';
import type { Frame } from '../../video/frame.ts';
import type { BallTrack } from '../../vision/ball/ball-track.ts';
import { sightingOf } from '../../vision/ball/ball-track.ts';
import { markedSighting } from '../../vision/ball/marked.ts';
import { sightingsIn } from '../../vision/ball/sightings-in.ts';
import type { Reel } from '../reel.ts';

/** The middle of the ball in one frame or, with the `figure`'s id in the call's evidence, of his base. */
export interface Mark {
  readonly frame: number;
  readonly pixel: Pixel;
  readonly figure?: number;
}

export interface Marked {
  readonly table: Table;
  /** The game just before the call. */
  readonly state: GameState;
  readonly footage: Footage;
  readonly call: Call;
  readonly marks: readonly Mark[];
}

/** How well a person lays an outline on a base under the magnifier. */
const MARK_ERROR_PX = 0.7;
/** A mark this many ball lengths from the fitted flight is not of the ball. */
const OFF_PATH_BALLS = 4;
/** The tracker needs a still board before the launch, and follows the ball until it has stopped. */
const FLIGHT_MARGIN_SECONDS = { before: 0.4, after: 0.8 };
/** No ball is in motion for longer, and these frames are all held at once. */
const LONGEST_FLIGHT_SECONDS = 4;

export async function judgeMarked(reel: Reel, marked: Marked): Promise<Report> {
  const { footage, call, marks } = marked;
  const stray = marks.find(({ frame }) => frame < footage.from.frame || frame > footage.to.frame);
  if (stray) throw new Refusal(`Frame ${stray.frame} is not part of this play. Take that mark off.`);
  if (marks.some(({ figure }) => figure !== undefined && !call.evidence.figures.some(({ id }) => id === figure)))
    throw new Refusal('A marked base is not one of this call’s. Clear the marks and make them again.');
  const table = register(marked.table, await reel.frame(footage.from.frame));
  const judged =
    call.play === 'run' ? judgeRun(reel, { ...marked, table }) : await judgeBall(reel, { ...marked, table });
  const again = { ...judged, seen: `${judged.seen}, going by the marks` };
  const moment = { frame: again.frame, time: again.time };
  if (again.events.length > 0) return { ...moment, kind: 'call', call: again };
  return {
    ...moment,
    kind: 'question',
    question: { text: again.seen, answers: again.answers, call: again, assumed: true },
  };
}

const placeOf = ({ camera }: Table, { pixel }: Mark): Point => toBoard(camera, pixel, DRAWN_BASE_MM);

const placed = (table: Table, figure: Figure, centre: Point): Figure => ({
  ...figure,
  centre,
  errorMm: MARK_ERROR_PX / pixelsPerMm(table.camera, centre),
  hidden: false,
  toppled: false,
});

async function judgeBall(reel: Reel, { table, state, call, marks }: Marked): Promise<Call> {
  const ballMarks = marks.filter(({ figure }) => figure === undefined);
  const { from, to } = framesNeeded(call);
  const { fps } = reel.facts;
  const [first, last] = [
    Math.min(from, ...ballMarks.map(({ frame }) => frame)),
    Math.max(to, ...ballMarks.map(({ frame }) => frame)),
  ];
  if (last - first > LONGEST_FLIGHT_SECONDS * fps)
    throw new Refusal('Those marks are too far from this call to be of the same flight. Mark one flight at a time.');
  const frames: Frame[] = [];
  const [before, after] = [
    Math.round(FLIGHT_MARGIN_SECONDS.before * fps),
    Math.round(FLIGHT_MARGIN_SECONDS.after * fps),
  ];
  for await (const frame of reel.frames(first - before, last + after)) frames.push(frame);

  const ballPx = equipmentOf(table).ballLength.mm * pixelsPerMm(table.camera, { x: table.field.lengthMm / 2, y: 0 });
  let tracked: BallTrack | undefined;
  for await (const sighting of sightingsIn(frames, ballPx))
    if (sighting.streaks[0]!.frame <= last && sighting.streaks.at(-1)!.frame >= first) tracked ??= sighting;
  const sighting = tracked && ballMarks.length === 0 ? tracked : markedSighting(ballMarks, frames, ballPx, tracked);

  // The board is off during a throw or a kick, so every mark of a base is of the same place.
  const figures = call.evidence.figures.map((figure) => {
    const places = marks.filter((mark) => mark.figure === figure.id).map((mark) => placeOf(table, mark));
    const centre = { x: mean(places.map(({ x }) => x)), y: mean(places.map(({ y }) => y)) };
    return places.length > 0 ? placed(table, figure, centre) : figure;
  });
  const judged = judgeAttempt(sightingOf(sighting, table, figures), { table, figures, state });
  if (!judged) throw new Refusal('The marks do not make a throw or a kick. Check them, or overrule the call instead.');
  // A mark far from the ball is either passed over by the fit, or makes the ball seem to leap as across lost frames.
  const isPassedOver = ({ frame, pixel }: Mark): boolean =>
    judged.evidence.ball.some(
      (ball) =>
        ball.frame === frame && pixelsApart(toPixel(table.camera, ball.at, ball.at.z), pixel) > OFF_PATH_BALLS * ballPx,
    );
  const seemsToLeap = judged.doubt === 'frames-lost' && !frames.some(({ afterLoss }) => afterLoss);
  const stray = ballMarks.find(isPassedOver) ?? (seemsToLeap ? farthestOff(ballMarks, sighting) : undefined);
  if (stray)
    throw new Refusal(
      `The mark in frame ${stray.frame} is off the ball’s path. Move it onto the ball, or take it off.`,
    );
  return judged;
}

/** The mark that lies farthest from the streaks on either side of it. */
function farthestOff(marks: readonly Mark[], { streaks }: BallTrack): Mark | undefined {
  return maxBy(marks, ({ frame, pixel }) => {
    const beside = [streaks.findLast((streak) => streak.frame < frame), streaks.find((streak) => streak.frame > frame)];
    return Math.min(...beside.flatMap((streak) => (streak ? [pixelsApart(middleOfStreak(streak), pixel)] : [])));
  });
}

/** Only the marked figures take part, each moving steadily from one of his marks to the next. */
function judgeRun(reel: Reel, { table, state, call, marks }: Marked): Call {
  const carrier = call.evidence.involved[0]!;
  const marksOf = (id: number): Mark[] => marks.filter(({ figure }) => figure === id).sort((a, b) => a.frame - b.frame);
  const his = marksOf(carrier);
  if (new Set(his.map(({ frame }) => frame)).size < 2)
    throw new Refusal('Mark the carrier’s base in at least two frames, one before the call and one after it.');
  const placeAt = (own: readonly Mark[], frame: number): Point => {
    const to = own.find((mark) => mark.frame >= frame) ?? own.at(-1)!;
    const from = own.findLast((mark) => mark.frame <= frame) ?? to;
    const [a, b] = [placeOf(table, from), placeOf(table, to)];
    const share = clamp((frame - from.frame) / Math.max(1, to.frame - from.frame), 0, 1);
    return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
  };
  const cast = call.evidence.figures.filter(({ id }) => marksOf(id).length > 0);
  const run = new Run(table, state, carrier);
  run.see(
    steps(his[0]!.frame, his.at(-1)!.frame).map((frame) => ({
      ...reel.momentOf(frame),
      figures: cast.map((figure) => placed(table, { ...figure, sure: true }, placeAt(marksOf(figure.id), frame))),
      measured: new Set(cast.map(({ id }) => id)),
      afterLoss: false,
    })),
  );
  const judged = run.finish();
  if (!judged) throw new Refusal('By those marks he is still running. Mark him later on, and whoever stopped him.');
  return judged;
}
