import type { Table } from '../../calibration/table.ts';
import type { Figure, Role, Side } from '../../officiating/figure.ts';
import type { Frame } from '../../video/frame.ts';
import type { Activity } from '../activity/activity.ts';
import { Detector } from './detector.ts';
import { type Expected, type Formation, readFormation } from './formation.ts';
import type { Strips } from './look.ts';
import { viewOf } from './regions.ts';
import { resettle, UNDER_HAND_MM } from './resting.ts';
import { closeLook, type Sight, sweep } from './running.ts';
import { mouldOf, type Standing, survey } from './survey.ts';
import { Track } from './track.ts';

/** Everyone at one instant while the board is on. */
export interface Moment {
  readonly time: number;
  readonly frame: number;
  readonly figures: readonly Figure[];
  /** The ids of those measured closely in this very frame. The others are where they were last seen. */
  readonly measured: ReadonlySet<number>;
  /** Frames were lost since the moment before. */
  readonly afterLoss: boolean;
}

/** At top speed a figure goes about a base's width between sweeps, and prediction takes up most of that. */
const SWEEP_SECONDS = 0.095;
/** The carrier is measured in every frame, up to 60 a second. */
const CLOSE_LOOK_SECONDS = 0.0145;
/** The board is known to be on only some frames after it starts, so this much of the past is kept to catch up on. */
const BACKLOG_SECONDS = 0.35;
const BACKLOG_STEP_SECONDS = 0.03;
/** A fingertip can move a figure whose centre is this far from it. */
const HAND_REACH_MM = 25;
/** A resting hand trembles in and out of stillness; there is no need to look again each time. */
const RESETTLE_SECONDS = 0.4;

/** One frame is often read more than once, as each team's formation in turn. */
const surveyed = new WeakMap<Frame, { table: Table; standing: Standing[] }>();

/** The players of one play, followed from their formation on. */
export class Lineup {
  /** How they stood when they were read. */
  readonly formation: Formation;
  /** The id of the figure to measure closely, with the opponents near him, while the board is on. */
  carrier: number | undefined;
  /** Replace it when the camera is registered afresh. */
  table: Table;
  readonly #detector: Detector;
  readonly #strips: Strips;
  readonly #tracks: Track[];
  readonly #perSide: number;
  #backlog: Frame[] = [];
  #running = false;
  #lost = false;
  #swept: number;
  #looked = -Infinity;
  #settled = -Infinity;

  /** Reads the figures on a still board. Look at `formation.isSet` to learn whether they are lined up at all. */
  static async read(table: Table, frame: Frame, expected: Expected, detector?: Detector): Promise<Lineup> {
    return new Lineup(detector ?? (await Detector.load()), table, frame, expected);
  }

  private constructor(detector: Detector, table: Table, frame: Frame, expected: Expected) {
    const known = surveyed.get(frame);
    const standing =
      known?.table === table ? known.standing : survey(detector, viewOf(table, frame), table.field).standing;
    surveyed.set(frame, { table, standing });
    const facingOn = standing.map((base) => (base.forward < 0 ? { ...base, heading: base.heading + Math.PI } : base));
    const { figures, strips, formation } = readFormation(facingOn, expected);
    const teamOf = ({ side }: Figure): Figure[] => figures.filter((figure) => figure.side === side);
    this.formation = formation;
    this.table = table;
    this.#detector = detector;
    this.#strips = strips;
    this.#tracks = figures.map((figure) => new Track({ ...figure, ...mouldOf(figure, teamOf(figure)) }, frame.time));
    this.#perSide = expected.figuresPerSide;
    this.#swept = frame.time;
  }

  /** Everyone on the board, as last seen. A figure taken off by hand is left out until he is put back. */
  get figures(): Figure[] {
    return this.#tracks.filter(({ gone }) => !gone).map((track) => track.figure());
  }

  /** A person says who a figure is. */
  correct(id: number, side: Side, role: Role): void {
    const track = this.#tracks[id];
    if (!track) return;
    // There is one quarterback.
    for (const other of this.#tracks) if (role === 'quarterback' && other.role === role) other.role = 'skill';
    Object.assign(track, { side, role, crossed: false, miscast: false, vouched: true });
  }

  /** Takes every frame, and works only when it must. Returns what it measured while the board was on, in order. */
  follow(frame: Frame, activity: Activity): Moment[] {
    this.#lost ||= frame.afterLoss === true;
    if (activity.board === 'off') {
      this.#rest(frame, activity);
      return [];
    }
    const missed = this.#running ? [] : this.#start(activity);
    return [...missed, frame].flatMap((each) => this.#step(each) ?? []);
  }

  #start({ since, hands }: Activity): Frame[] {
    const before = this.#backlog.findLast(({ time }) => time <= since) ?? this.#backlog[0];
    const handled = this.#tracks.filter((track) => track.handled);
    if (before && handled.length > 0) resettle(this.#tracks, handled, this.#sight(before), hands, this.#perSide);
    const start = before?.time ?? since;
    for (const track of this.#tracks) track.halt(start);
    const missed = this.#backlog.filter(({ time }) => time >= start);
    // The first sweep comes early, since nobody's speed is known yet.
    this.#swept = start - SWEEP_SECONDS / 3;
    this.#running = true;
    this.#lost = missed.some(({ afterLoss }) => afterLoss);
    this.#backlog = [];
    return missed;
  }

  #step(frame: Frame): Moment | undefined {
    const { time } = frame;
    const carrier = this.carrier === undefined ? undefined : this.#tracks[this.carrier];
    const sweeps = time - this.#swept >= SWEEP_SECONDS;
    if (!sweeps && !(carrier && time - this.#looked >= CLOSE_LOOK_SECONDS)) return undefined;
    const sight = this.#sight(frame);
    if (sweeps) {
      sweep(this.#tracks, sight, time - this.#swept);
      this.#swept = time;
    }
    if (carrier) closeLook(this.#tracks, carrier, sight);
    this.#looked = time;
    const measured = new Set(this.#tracks.filter(({ gauged }) => gauged === time).map(({ id }) => id));
    const afterLoss = this.#lost;
    this.#lost = false;
    return { time, frame: frame.index, figures: this.figures, measured, afterLoss };
  }

  #rest(frame: Frame, { hands, still, cut }: Activity): void {
    const { time } = frame;
    const stopped = this.#running;
    this.#running = false;
    if (cut) this.#backlog = [];
    if (!stopped && time - (this.#backlog.at(-1)?.time ?? -Infinity) < BACKLOG_STEP_SECONDS) return;
    this.#backlog = [...this.#backlog.filter((kept) => time - kept.time < BACKLOG_SECONDS), frame];
    for (const track of this.#tracks) {
      if (stopped) track.halt(time);
      // A figure who was taken off can be put back by any hand, anywhere.
      track.handled ||= cut || (track.gone ? hands.moving : hands.covers(track.centre, HAND_REACH_MM));
    }
    const suspects = this.#tracks.filter(({ handled }) => stopped || handled);
    if (suspects.length === 0 || !(stopped || (still && time - this.#settled >= RESETTLE_SECONDS))) {
      for (const track of suspects) track.covered = hands.covers(track.centre, UNDER_HAND_MM);
      return;
    }
    resettle(this.#tracks, suspects, this.#sight(frame), hands, this.#perSide);
    this.#settled = time;
  }

  #sight(frame: Frame): Sight {
    const { field } = this.table;
    return { detector: this.#detector, strips: this.#strips, field, view: viewOf(this.table, frame), time: frame.time };
  }
}
