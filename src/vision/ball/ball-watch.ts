import type { Region } from '../../calibration/pixels.ts';
import type { Pixel } from '../../calibration/units.ts';
import { clamp, median } from '../../maths/statistics.ts';
import type { Frame } from '../../video/frame.ts';
import { bytesOf } from '../input/frame-pool.ts';
import type { BallTrack } from './ball-track.ts';
import { LightMeter } from './lighting.ts';
import { trackOf } from './search/finished-track.ts';
import type { StudiedFrame } from './search/history.ts';
import { Lookout, type SampleGrid } from './search/lookout.ts';
import { type Kept, Pursuit } from './search/pursuit.ts';
import { findSeed } from './search/seed.ts';

export interface WatchOptions {
  /** The ball's length in the picture, to within a quarter. */
  readonly ballPx: number;
  /** Where a flight can be noticed. Once noticed, the ball is followed anywhere. */
  readonly region?: Region;
  /** Narrows `region` to the field itself, so that a caption or a screen beside it is never taken for the ball. */
  readonly isOnBoard?: (pixel: Pixel) => boolean;
  /** Whether the picture of a ball is needed, so long after its launch. Left out, all are kept that memory allows. */
  readonly isWanted?: Kept['isWanted'];
}

/** The time in which the slowest throw clears its own length, in seconds. Frames are compared this far apart. */
const GAP_SECONDS = 1 / 60;
/** How many such gaps back the surroundings of a ball should have been as they are now. */
const EARLIER_GAPS = 6;
/** How far back a launch can be traced, in seconds. */
const HINDSIGHT = 0.4;
/** Bytes of frames held: for hindsight, and of a flight. */
const MEMORY = { history: 80e6, flight: 170e6 };
const FEWEST_SHOTS = 12;
const MOST_PURSUITS = 3;
/** After a hit, a ball has mostly landed by the first of these, and its fall has shown how high the hit was. */
const EARLY_SECONDS = [0.15, 0.3];

/** Watches frames for a thrown or kicked ball. It assumes a fixed camera, and nothing about colour. */
export class BallWatch {
  private readonly options: WatchOptions;
  private meter = new LightMeter();
  private lookout: Lookout | undefined;
  private history: StudiedFrame[] = [];
  /** Those of the latest shots. */
  private readonly grids: SampleGrid[] = [];
  private readonly spareGrids: SampleGrid[] = [];
  /** How many of the latest shots are still to be studied. */
  private waiting = 0;
  private earlyCount = 0;
  /** Several things may look like a ball at first. Once one of them flies, it is the only one. */
  private pursuits: Pursuit[] = [];

  constructor(options: WatchOptions) {
    this.options = options;
  }

  /** True from a few frames after a launch until `see` returns its sighting. */
  get inFlight(): boolean {
    return this.pursuits.some(({ flew }) => flew);
  }

  /** Those that it may look at again. */
  get frames(): Frame[] {
    const pursued = this.pursuits.flatMap(({ shots, plate, still }) => [...shots, ...plate, ...still]);
    return [...this.history, ...pursued].map(({ frame }) => frame);
  }

  /** Takes the next frame, and returns a sighting once the ball has stopped or been lost. */
  see(frame: Frame): BallTrack | undefined {
    const last = this.history.at(-1)?.frame;
    if (last && (last.width !== frame.width || last.height !== frame.height || frame.time < last.time)) {
      const cutShort = this.finish();
      this.see(frame);
      return cutShort;
    }
    if (frame.time === last?.time) return undefined;
    const gap = this.gap();
    this.load(frame, gap);
    let sighting: BallTrack | undefined;
    while (this.waiting > 2 * gap && !sighting) sighting = this.study(gap);
    const held = Math.max(FEWEST_SHOTS, 5 * gap + 1);
    const most = this.inFlight ? 0 : MEMORY.history / bytesOf(frame);
    while (
      this.history.length > held &&
      (this.history.length > most || frame.time - this.history[0]!.frame.time > HINDSIGHT)
    )
      this.history.shift();
    return sighting;
  }

  /** The flight so far, at each of the `EARLY_SECONDS` after it first turned, and once when it has slowed. */
  early(): BallTrack | undefined {
    const ball = this.pursuits.find(({ flew }) => flew);
    const since = ball ? ball.marks.at(-1)!.time - (ball.turnedAt ?? Infinity) : 0;
    const turns = EARLY_SECONDS.filter((seconds) => since >= seconds).length;
    const isFalling = since >= 0 && turns < EARLY_SECONDS.length;
    const due = turns + (ball?.hasSlowed && !isFalling ? 1 : 0);
    const isNews = due > this.earlyCount;
    this.earlyCount = due;
    return ball && isNews ? trackOf(ball) : undefined;
  }

  /** Ends the watch at the end of a video or at a cut, returns any flight in progress, and starts afresh. */
  finish(): BallTrack | undefined {
    let sighting: BallTrack | undefined;
    while (this.waiting > 0 && !sighting) sighting = this.study(this.gap());
    const unfinished = this.pursuits.find(({ proven }) => proven);
    sighting ??= unfinished && trackOf(unfinished);
    this.reset();
    return sighting;
  }

  /** Forgets every frame, and any flight in progress. */
  reset(): void {
    this.meter = new LightMeter();
    this.lookout = undefined;
    this.history = [];
    this.spareGrids.push(...this.grids.splice(0));
    this.waiting = 0;
    this.pursuits = [];
  }

  private gap(): number {
    const times = this.history.slice(-8).map(({ frame }) => frame.time);
    const period = median(times.slice(1).map((time, i) => time - times[i]!));
    return clamp(Math.round(GAP_SECONDS / period) || 1, 1, 4);
  }

  private load(frame: Frame, gap: number): void {
    this.lookout ??= new Lookout(this.options.ballPx, this.regionIn(frame), this.options.isOnBoard);
    const light = this.meter.read(frame);
    this.spareGrids.push(...this.grids.splice(0, Math.max(0, this.grids.length - EARLIER_GAPS * gap)));
    this.grids.push(this.lookout.sample(frame, light, this.spareGrids.pop()));
    this.history.push({ frame, light, blobs: [], echoed: [] });
    this.waiting++;
    const [oldest, before, now, after] = [3 * gap, 2 * gap, gap, 0].map((back) => this.grids.at(-1 - back));
    if (!before || !now || !after) return;
    const earlier = this.grids[0]!;
    this.history.at(-1 - gap)!.blobs = this.lookout.blobs({ earlier, before, now, after });
    if (oldest && gap === 1)
      this.history.at(-3)!.echoed = this.lookout.echoedBlobs({ earlier, before: oldest, now: before, after }, now);
  }

  private study(gap: number): BallTrack | undefined {
    const at = this.history.length - this.waiting--;
    for (const pursuit of this.pursuits) pursuit.follow(this.history, at, gap);
    const seed = this.inFlight ? undefined : findSeed(this.history, at, gap, this.options.ballPx);
    if (seed && !this.pursuits.some((pursuit) => pursuit.holds(seed.marks[1]))) {
      const most = Math.max(FEWEST_SHOTS, MEMORY.flight / bytesOf(this.history[at]!.frame));
      const kept = { least: FEWEST_SHOTS, most, isWanted: this.options.isWanted ?? (() => true) };
      this.pursuits = [...this.pursuits, new Pursuit(seed, this.history, at, gap, kept)].slice(-MOST_PURSUITS);
    }
    const ball = this.pursuits.find(({ flew }) => flew) ?? this.pursuits.find(({ over, proven }) => over && proven);
    this.pursuits = (ball ? [ball] : this.pursuits).filter(({ over }) => !over);
    return ball?.over ? trackOf(ball) : undefined;
  }

  private regionIn({ width, height }: Frame): Region {
    const { left, top, right, bottom } = this.options.region ?? { left: 0, top: 0, right: width, bottom: height };
    const even = (value: number, limit: number): number => 2 * Math.floor(clamp(value, 0, limit) / 2);
    return { left: even(left, width), top: even(top, height), right: even(right, width), bottom: even(bottom, height) };
  }
}
