// A look at everyone on a running board. The gauge goes first, since it is the cheaper and seldom mistakes one base
// for another. The finder then looks for those whom it did not plainly see, and for who has fallen.
import { distance } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import type { Outline } from '../../observations/base.ts';
import type { Look } from '../../observations/look.ts';
import { axisTurn, type Found, type Gauged, PLAIN_BODY, type Placing } from '../bases/detector.ts';
import { lookOf } from '../bases/look.ts';
import { around, merged } from '../bases/regions.ts';
import { isSound, overlap, type Reading, readingsOf } from './close-look.ts';
import { type Candidate, match } from './matching.ts';
import { isOnBoard, type Sight } from './sight.ts';
import type { FigureTrack } from './track.ts';

/** A base that is measured this well, this near where it should be, needs no finding. */
const PLAIN = { presence: 0.9, errorMm: 0.55, mm: 4 };
/** A figure is sooner believed to be where he should be, by this factor, than where the finder puts him. */
const STAYING = 1.4;
/** No two bases' centres are as near as this share of a base's width. */
const NEAREST_WIDTHS = 0.8;
/** What the finder must see round a figure to place him. */
const CONTEXT_MM = 28;
/** A collision changes a figure's speed by about this much. */
const JOLT_MM_PER_S = 50;
const TOP_SPEED_MM_PER_S = 260;
const FARTHEST_SEARCH_MM = 90;
/** A figure falls with his waist within this of where he stood. */
const FALL_MM = 40;

interface When {
  readonly time: number;
  /** Since the last sweep. */
  readonly elapsed: number;
}

const isPlain = ({ track, guess, gauged: { presence, errorMm, centre } }: Reading): boolean =>
  !track.toppled &&
  !track.isLost &&
  presence > PLAIN.presence &&
  errorMm < PLAIN.errorMm &&
  distance(centre, guess.centre) < PLAIN.mm;

const doubtOf = ({ errorMm, presence }: Gauged): number => errorMm / presence;

/** Places every figure in one picture. The best readings claim their places first, and no place is claimed twice. */
export class Sweep {
  readonly #sight: Sight;
  readonly #when: When;
  readonly #leaning: (look: Look) => number;
  readonly #placed = new Map<FigureTrack, Outline>();

  constructor(sight: Sight, when: When, leaning: (look: Look) => number) {
    this.#sight = sight;
    this.#when = when;
    this.#leaning = leaning;
  }

  place(tracks: readonly FigureTrack[]): void {
    for (const track of tracks) track.bodyBeside = false;
    const readings = readingsOf(
      this.#sight,
      tracks.map((track) => ({ track, guess: track.predict(this.#when.time) })),
    );
    this.#claim(readings.filter(isPlain), ({ gauged }) => gauged.errorMm);
    const adrift = this.#unplaced(readings);
    const found = this.#findAround(adrift);
    const bodies = found.filter(({ kind }) => kind === 'toppled');
    const standing = found.filter((figure) => figure.kind !== 'toppled' && this.#isUnclaimed(figure));
    this.#placeFound(adrift, standing, bodies);
    this.#explain(this.#unplaced(adrift), bodies);
  }

  #unplaced(readings: readonly Reading[]): Reading[] {
    return readings.filter(({ track }) => !this.#placed.has(track));
  }

  #isUnclaimed({ centre }: Placing): boolean {
    return [...this.#placed.values()].every((base) => distance(base.centre, centre) > NEAREST_WIDTHS * base.widthMm);
  }

  #claim(readings: readonly Reading[], doubt: (reading: Reading) => number): void {
    const { time } = this.#when;
    for (const { track, gauged } of readings.toSorted((a, b) => doubt(a) - doubt(b))) {
      if (this.#placed.has(track) || [...this.#placed.values()].some((base) => overlap(base, gauged))) continue;
      track.measure(gauged, time);
      track.checkFooting(gauged.presence, time);
      track.recognise(this.#leaning(lookOf(this.#sight.view, gauged)));
      this.#placed.set(track, gauged);
    }
  }

  #findAround(adrift: readonly Reading[]): Found[] {
    const { detector, field, view } = this.#sight;
    const jolted = CONTEXT_MM + JOLT_MM_PER_S * this.#when.elapsed;
    const regions = adrift.map(({ track: { missed, toppled }, guess }) =>
      around(guess.centre, Math.min(FARTHEST_SEARCH_MM, jolted + (toppled ? 12 : TOP_SPEED_MM_PER_S * missed))),
    );
    return detector.find(view, merged(regions)).filter(({ centre }) => isOnBoard(centre, field));
  }

  #pair(tracks: readonly FigureTrack[], standing: readonly Found[]): Map<FigureTrack, Candidate> {
    const { time } = this.#when;
    const size = { lengthMm: tracks[0]?.piece.lengthMm ?? 0, widthMm: tracks[0]?.piece.widthMm ?? 0 };
    const candidates = standing.map((figure) => ({
      ...figure,
      leaning: this.#leaning(lookOf(this.#sight.view, { ...figure, ...size })),
    }));
    const spread = ({ toppled, seen }: FigureTrack): number =>
      toppled ? 3 : 1.5 + JOLT_MM_PER_S * Math.min(0.5, time - seen);
    return match(tracks, candidates, time, spread);
  }

  /** The finder can see a figure between two in a crowd, or overlook one, so the gauge judges between the two places. */
  #placeFound(adrift: readonly Reading[], standing: readonly Found[], bodies: readonly Found[]): void {
    const { time } = this.#when;
    const pairs = this.#pair(
      adrift.map(({ track }) => track),
      standing,
    );
    const moved = readingsOf(
      this.#sight,
      [...pairs].map(([track, { centre, heading }]) => ({
        track,
        // The finder judges heading only roughly, and a base turns slowly.
        guess: { ...track.predict(time), centre, heading: track.heading + axisTurn(track.heading, heading) / 2 },
      })),
    );
    const liesBeside = (track: FigureTrack, least: number): boolean =>
      bodies.some(({ centre, strength }) => strength > least && distance(centre, track.centre) < track.piece.lengthMm);
    for (const { track } of adrift) track.bodyBeside = liesBeside(track, 0);
    const stayed = adrift.filter(({ track }) => !track.toppled && (pairs.has(track) || !liesBeside(track, PLAIN_BODY)));
    this.#claim(
      [...moved, ...stayed].filter(isSound),
      (reading) => doubtOf(reading.gauged) / (stayed.includes(reading) ? STAYING : 1),
    );
    for (const { track, guess, gauged } of this.#unplaced(moved)) {
      if (!this.#isUnclaimed(guess)) continue;
      const inPlace = adrift.find((reading) => reading.track === track)!.gauged;
      track.move(guess, time);
      track.checkFooting(Math.max(gauged.presence, inPlace.presence), time);
      track.recognise(pairs.get(track)!.leaning);
      this.#placed.set(track, guess);
    }
  }

  /** Whoever was not found has fallen, if a body lies near. Those already down keep their places first. */
  #explain(lost: readonly Reading[], bodies: readonly Found[]): void {
    const { time, elapsed } = this.#when;
    const fallen = new Set(bodies.filter(({ strength }) => strength > PLAIN_BODY));
    for (const { track, gauged } of lost.toSorted((a, b) => Number(b.track.toppled) - Number(a.track.toppled))) {
      const lying = maxBy(fallen, ({ centre }) => -distance(centre, track.centre));
      if (lying && distance(lying.centre, track.centre) < FALL_MM) {
        track.fall(lying, time);
        fallen.delete(lying);
      } else {
        track.missed += elapsed;
        if (!track.toppled) track.checkFooting(gauged.presence, time);
      }
    }
  }
}
