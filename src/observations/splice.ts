// Joins what vision saw of the overlapping sections of one recording, so that it reads as if watched in one go.
import { steps } from '../maths/statistics.ts';
import { Numbering } from './numbering.ts';
import type { Instant, Observation, Observed } from './observation.ts';

/** Each section is watched for this long into the next. */
export const OVERLAP_SECONDS = 30;
/** Two are joined after the later has had time to settle, and before the earlier can have left a ball in flight. */
const JOIN_SECONDS = { from: 5, to: OVERLAP_SECONDS - 7 };
/** They may report one thing this far apart, so they are joined where neither reports anything for this long. */
const QUIET_SECONDS = 1;

export interface Section {
  /** Only those of the last section close with an `end`. */
  readonly observations: AsyncGenerator<Observation>;
  /** The time at which the next section starts. */
  readonly until: number;
}

/** Sections are numbered from 0. */
export async function* spliced(sectionAt: (number: number) => Promise<Section>): AsyncGenerator<Observation> {
  const numbering = new Numbering();
  let wasLost = false;
  for await (const seen of inTurn(sectionAt, numbering)) {
    // Each section reports a lost field afresh, and it is news only once.
    if (!(wasLost && isFieldLost(seen))) yield numbering.renumbered(seen);
    wasLost = isFieldLost(seen) || (wasLost && seen.kind !== 'view');
  }
}

const isFieldLost = (seen: Observation): boolean => seen.kind === 'fault' && seen.fault === 'field-lost';

async function* inTurn(
  sectionAt: (number: number) => Promise<Section>,
  numbering: Numbering,
): AsyncGenerator<Observation> {
  let section = await sectionAt(0);
  let read: Observation[] = [];
  for (let number = 1; ; number++) {
    const { until } = section;
    const tail = yield* upTo(until, read, section.observations);
    if (!tail) return;
    section = await sectionAt(number);
    const head = await headOf(section, until + OVERLAP_SECONDS);
    const quiet = quietTime([...tail, ...head], until + JOIN_SECONDS.from, until + JOIN_SECONDS.to);
    const time = quiet ?? until + JOIN_SECONDS.to;
    const [kept] = split(tail, time);
    const [before, after] = split(head, time);
    yield* kept;
    numbering.changeTo(before);
    const last = kept.at(-1) ?? before.at(-1);
    if (last) yield* carriedOver(before, quiet === undefined, { frame: last.frame, time: last.time });
    read = after;
  }
}

/** What still holds of all that a section saw `before` its join: its view or the lack of one, and after a cut its figures. */
function carriedOver(before: readonly Observation[], isCut: boolean, at: Instant): Observation[] {
  const view = before.findLast((seen) => seen.kind === 'view' || isFieldLost(seen));
  const figures = before.findLast(({ kind }) => kind === 'figures');
  const held: (Observed | undefined)[] = isCut ? [{ kind: 'fault', fault: 'cut' }, view, figures] : [view];
  return held.flatMap((seen) => (seen ? [{ ...seen, ...at }] : []));
}

/** Gives the observations before `time`, and returns the rest. If the recording ends in this section, it gives all. */
async function* upTo(
  time: number,
  ...parts: (Iterable<Observation> | AsyncIterable<Observation>)[]
): AsyncGenerator<Observation, Observation[] | undefined> {
  const rest: Observation[] = [];
  let hasEnded = false;
  try {
    for (const part of parts)
      for await (const seen of part) {
        hasEnded = seen.kind === 'end';
        if (rest.length === 0 && seen.time < time) yield seen;
        else rest.push(seen);
      }
  } catch (failure) {
    // What was seen before a failure is still ruled on.
    yield* rest;
    throw failure;
  }
  if (!hasEnded) return rest;
  yield* rest;
  return undefined;
}

/** Reads a section until it has passed `time`. */
async function headOf({ observations }: Section, time: number): Promise<Observation[]> {
  const head: Observation[] = [];
  for (let step = await observations.next(); !step.done; step = await observations.next()) {
    head.push(step.value);
    if (step.value.time > time) break;
  }
  return head;
}

function split(seen: readonly Observation[], time: number): [Observation[], Observation[]] {
  const later = seen.findIndex((each) => each.time > time);
  return later < 0 ? [[...seen], []] : [seen.slice(0, later), seen.slice(later)];
}

/** The latest time from `from` to `to` at which nothing is happening in any of `seen`. */
function quietTime(seen: readonly Observation[], from: number, to: number): number | undefined {
  const events = seen.filter(({ kind }) => kind !== 'progress' && kind !== 'hands');
  const endOf = (event: Observation): number =>
    ('sighting' in event && event.sighting.streaks.at(-1)?.time) || event.time;
  return steps(from, to, QUIET_SECONDS / 4).findLast((time) =>
    events.every((event) => event.time > time + QUIET_SECONDS || endOf(event) < time - QUIET_SECONDS),
  );
}
