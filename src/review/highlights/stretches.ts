// Which seconds of a play are worth showing. All times are the camera's, in real seconds.
import type { Entry, Play } from '../../game/play.ts';

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Enough to take in the line-up, and to see where things come to rest. */
const AROUND_SECONDS = { before: 1, after: 0.8 };
const AROUND_FLIGHT_SECONDS = { before: 0.1, after: 0.15 };
/** After this, a ball that has decided its call is only rolling. */
const FALL_SECONDS = 0.25;
/** Shown of a run whose time on the board was not logged. */
const USUAL_RUN_SECONDS = 4;
/** A shorter cut would look like a fault in the video. */
const LEAST_CUT_SECONDS = 1;

function flightIn({ call }: Entry): Stretch[] {
  if (!call || call.play === 'run') return [];
  const times = [call.time, ...call.evidence.ball.map(({ time }) => time)];
  return [{ from: Math.min(...times), to: Math.min(Math.max(...times), call.time + FALL_SECONDS) }];
}

const boardRunsIn = ({ moment, events }: Entry): Stretch[] =>
  events.flatMap((event) =>
    event.type === 'board' && moment ? { from: moment.time - event.seconds, to: moment.time } : [],
  );

function runIn({ call }: Entry, boardRuns: readonly Stretch[]): Stretch[] {
  if (call?.play !== 'run') return [];
  const logged = boardRuns.find(({ from, to }) => from <= call.time && call.time <= to + AROUND_SECONDS.after);
  return [{ from: logged?.from ?? call.time - USUAL_RUN_SECONDS, to: call.time }];
}

function joined(stretches: readonly Stretch[], { before, after }: typeof AROUND_SECONDS, gap: number): Stretch[] {
  const whole: { from: number; to: number }[] = [];
  for (const { from, to } of stretches.toSorted((a, b) => a.from - b.from)) {
    const last = whole.at(-1);
    if (last && from - before < last.to + gap) last.to = Math.max(last.to, to + after);
    else whole.push({ from: from - before, to: to + after });
  }
  return whole;
}

/**
 * The board running and the ball flying, without the time that hands spend between them. `isBrief` keeps only the last
 * throw or kick. A play that was filmed but called by hand has no such times, and is shown whole.
 */
export function stretchesOf({ entries, footage }: Play, isBrief: boolean): { shown: Stretch[]; slow: Stretch[] } {
  const whole = { from: footage?.from.time ?? -Infinity, to: footage?.to.time ?? Infinity };
  const counted = entries.filter(({ setAside }) => !setAside);
  const boardRuns = counted.flatMap(boardRunsIn);
  const flights = counted.flatMap(flightIn).slice(isBrief ? -1 : 0);
  const action = [...boardRuns, ...flights, ...counted.flatMap((entry) => runIn(entry, boardRuns))];
  const shown = joined(action, AROUND_SECONDS, LEAST_CUT_SECONDS)
    .map(({ from, to }) => ({ from: Math.max(from, whole.from), to: Math.min(to, whole.to) }))
    .filter(({ from, to }) => from < to);
  return { shown: shown.length > 0 ? shown : [whole], slow: joined(flights, AROUND_FLIGHT_SECONDS, 0) };
}
