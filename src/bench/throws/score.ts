import { distance, toMm } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import type { Ruled, Snap } from './referees.ts';
import type { Trial } from './trials.ts';

export interface Score extends Pick<Trial, 'seed' | 'crowded' | 'fps' | 'fault'> {
  readonly onTheFly: boolean;
  /** `withheld` is an award that was not made, and `missed` a throw of which nothing was said. */
  readonly grade: 'right' | 'withheld' | 'missed' | 'false award';
  /** Whether the truth lay in the stated band, where one was stated for what really happened. */
  readonly height?: boolean;
  readonly spot?: boolean;
  readonly snap?: Snap;
}

export function mark(trial: Trial, calls: readonly Ruled[], snap?: Snap): Score {
  const { seed, crowded, fps, fault, call, hit, bounce, venue, timeline, roles, launch } = trial;
  const { things } = timeline.at(launch);
  const isTrue = (award: Ruled): boolean => {
    const at = toMm(venue.field, award.at!);
    return award.call === call && maxBy(roles.keys(), (id) => -distance(things[id]!.centre, at)) === hit?.id;
  };
  const awards = calls.filter((each) => each.call !== 'incomplete');
  const made = awards.length > 0 || call === 'incomplete' ? 'right' : 'withheld';
  const grade = awards.length > 1 || !awards.every(isTrue) ? 'false award' : calls.length === 0 ? 'missed' : made;
  const margin = calls.at(-1)?.margin;
  const holds = (of: string, mm: number): boolean | undefined =>
    margin?.of === of ? Math.abs(margin.mm - mm) <= margin.bandMm : undefined;
  return {
    seed,
    crowded,
    fps,
    fault,
    grade,
    snap,
    onTheFly: hit !== undefined && bounce === undefined,
    height: hit && !bounce ? holds('height at the contact', hit.at.z) : undefined,
    spot: hit && bounce && holds('from the bounce to the contact', distance(bounce, hit.at)),
  };
}

const share = (marks: readonly Score[], holds: (mark: Score) => unknown): string => {
  const count = marks.filter(holds).length;
  return marks.length === 0 ? 'none' : `${Math.round((100 * count) / marks.length)}% (${count} of ${marks.length})`;
};

/** Names and figures, in the order that they are printed. */
export function summary(marks: readonly Score[], isVideo: boolean): [string, string][] {
  const hits = marks.filter(({ onTheFly }) => onTheFly);
  const called = (name: string, among: (mark: Score) => boolean): [string, string] => [
    `Hits on the fly called, ${name}`,
    share(hits.filter(among), ({ grade }) => grade === 'right'),
  ];
  const seeds = (holds: (mark: Score) => unknown): string => {
    const found = marks.filter(holds).map(({ seed }) => seed);
    return `${found.length} of ${marks.length}${found.length > 0 ? `, seeds ${found.join(' ')}` : ''}`;
  };
  const faults = isVideo ? [...new Set(hits.map(({ fault }) => fault))].sort() : [];
  const snaps: [string, string][] = [
    ['Untouched passers whistled down', seeds(({ snap }) => snap?.whistled)],
    ['Untouched passers ruled down', seeds(({ snap }) => snap?.down === 'ruled')],
    ['Untouched passers put to the players', seeds(({ snap }) => snap?.down === 'asked')],
  ];
  return [
    ['False awards', seeds(({ grade }) => grade === 'false award')],
    ['Throws with no call', seeds(({ grade }) => grade === 'missed')],
    ...(isVideo ? snaps : []),
    ...[60, 30].flatMap((rate) => [
      called(`${rate} fps`, ({ fps }) => fps === rate),
      called(`${rate} fps, in a crowd`, ({ fps, crowded }) => fps === rate && crowded),
    ]),
    ...faults.map((kind) => called(`fault: ${kind}`, ({ fault }) => fault === kind)),
    ...(['height', 'spot'] as const).map((of): [string, string] => [
      `Truth in the 95% band, ${of === 'height' ? 'height of a hit' : 'spot of a bounce'}`,
      share(
        marks.filter((each) => each[of] !== undefined),
        (each) => each[of],
      ),
    ]),
  ];
}
