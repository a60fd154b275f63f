import { equipmentOf } from '../calibration/equipment.ts';
import { distance, type Point } from '../calibration/units.ts';
import { seenAt } from '../flight/measurements.ts';
import type { Instant, Observation, Observed, Prop } from '../observations/observation.ts';
import type { Frame, Picture } from '../video/frame.ts';
import { AimWatch } from './ball/aim.ts';
import { sightingOf } from './ball/ball-track.ts';
import { ballsAbout } from './ball/resting/lying-balls.ts';
import { BallSpotter, type Spotted } from './ball/spotter.ts';
import type { Detector } from './bases/detector.ts';
import { BoardWatch, instantOf } from './board.ts';
import { Changes } from './pieces/changes.ts';
import { propsIn } from './pieces/props.ts';
import type { Roster } from './pieces/roster.ts';
import type { Running } from './pieces/running.ts';
import { type Sight, sightOf } from './pieces/sight.ts';
import type { Background, Foreground } from './scene/background.ts';
import type { Hands, Scene } from './scene/scene.ts';

/** The board is surveyed once it has been clear and still for this long: hands often leave it only for a moment. */
const SETTLE_SECONDS = 0.25;
/** A recording's start is given longer, for the exposure to settle. A live camera has been running since set-up. */
const FIRST_SECONDS = 0.4;
/** The empty board's picture is renewed no oftener than this. */
const RENEW_SECONDS = 10;
/** A piece and his shadow keep the board from being bare this far from his centre. */
const PIECE_REACH_MM = 50;
/** A loose ball is looked for in this many still frames, so that noise is outvoted. */
const STILL_FRAMES = 5;

export interface VisionOptions {
  /**
   * People are waiting at the table. A ball is then also reported before it stops, and a loose one is looked for
   * whenever the board does. Both cost time, and are of no use in a recording.
   */
  readonly isLive?: boolean;
  /** The frames are only part of a recording, so it is no fault if the field is in none of them. */
  readonly isPart?: boolean;
}

/** Observes the table from one place of the camera: hands, the still board, its runs, and balls. */
export class Observer {
  readonly #detector: Detector;
  readonly #background: Background;
  readonly #roster: Roster;
  readonly #options: VisionOptions;
  readonly #changes: Changes;
  readonly #board: BoardWatch;
  readonly #spotter: BallSpotter;
  readonly #aims = new AimWatch();
  /** The last few scenes since the board has been clear and still, and when that began. */
  #quiet: Scene[] = [];
  #quietSince = Infinity;
  #props: readonly Prop[] = [];
  #isSurveyed = false;
  #justStopped = false;
  #renewed = -Infinity;

  constructor(detector: Detector, background: Background, roster: Roster, options: VisionOptions) {
    this.#options = options;
    this.#detector = detector;
    this.#background = background;
    this.#roster = roster;
    this.#changes = new Changes(background.grid, background.empty);
    this.#spotter = new BallSpotter(background.table);
    this.#board = new BoardWatch({
      sightOf: (scene) => this.#sightOf(scene.frame, scene),
      survey: (scene) => {
        const observed = this.#survey(instantOf(scene.frame), scene.frame, scene, scene.hands);
        return { pieces: roster.pieces, observed };
      },
    });
  }

  /** Something is under way that will be reported with an earlier time than now. */
  get isHolding(): boolean {
    return this.#spotter.inFlight || (this.#board.isBusy && !this.#board.isOn);
  }

  /** Neither a ball nor a run is being looked for. */
  get isIdle(): boolean {
    return !this.#spotter.isSearching && !this.#board.isBusy;
  }

  /** Those that it may look at again. The memory of any other is reused. */
  get frames(): Frame[] {
    return [...this.#spotter.frames, ...this.#board.frames, ...this.#quiet.map(({ frame }) => frame)];
  }

  /** Takes every frame, with the coarse look at it when there was one. */
  see(frame: Frame, scene: Scene | undefined): Observation[] {
    const wasOn = this.#board.isOn;
    const balls = wasOn ? [] : this.#balls(this.#spotter.see(frame, scene));
    if (this.#spotter.inFlight)
      return [...balls, ...(this.#options.isLive ? this.#balls(this.#spotter.early(), true) : [])];
    const board = scene ? this.#moved(this.#board.see(scene)) : this.#board.seeBetween(frame);
    const cutShort = !wasOn && this.#board.isOn ? this.#spotter.finish() : [];
    const started = this.#balls(cutShort.filter(({ hand }) => hand === 'steady'));
    const aimed = scene && !this.#board.isOn ? this.#aims.see(scene) : undefined;
    const aims: Observation[] = aimed ? [{ kind: 'aim', ...aimed }] : [];
    return [...balls, ...aims, ...started, ...board, ...(scene ? this.#rest(scene) : [])];
  }

  /** The picture ends, or the camera has moved. */
  finish(): Observation[] {
    const balls = this.#balls(this.#spotter.finish());
    this.#moved({ observed: [], stopped: this.#board.stop() });
    const aimed = this.#aims.finish();
    const aims: Observation[] = aimed ? [{ kind: 'aim', ...aimed }] : [];
    return [...balls, ...aims, ...(this.#isSurveyed || this.#quiet.length === 0 ? [] : this.#settle())];
  }

  #moved({ observed, stopped }: { observed: Observation[]; stopped?: Running }): Observation[] {
    if (stopped) this.#roster.moveTo(stopped.pieces, stopped.astray);
    this.#justStopped ||= stopped !== undefined;
    return observed;
  }

  #rest(scene: Scene): Observation[] {
    const { time } = scene.frame;
    const isQuiet = !scene.hands && scene.stirring.length === 0 && !scene.knocked && !this.#board.isBusy;
    this.#quiet = isQuiet ? [...this.#quiet.slice(1 - STILL_FRAMES), scene] : [];
    this.#quietSince = isQuiet ? Math.min(this.#quietSince, time) : Infinity;
    this.#isSurveyed &&= isQuiet;
    const firstSeconds = this.#options.isLive ? 0 : FIRST_SECONDS;
    const waitSeconds = this.#justStopped ? 0 : this.#renewed === -Infinity ? firstSeconds : SETTLE_SECONDS;
    const isDue = this.#quiet.length === STILL_FRAMES && time - this.#quietSince >= waitSeconds;
    return isDue && !this.#isSurveyed ? this.#settle() : [];
  }

  #settle(): Observation[] {
    const scene = this.#quiet.at(-1)!;
    const { frame } = scene;
    const observed = this.#survey(instantOf(frame), frame, scene, undefined);
    const { pieces } = this.#roster;
    if (this.#justStopped && this.#options.isLive) {
      const stills = this.#quiet.map((each) => each.frame);
      const balls = ballsAbout(pieces, stills, this.#background.table);
      observed.push({ kind: 'loose-balls', balls, ...instantOf(frame) });
    }
    if (frame.time - this.#renewed >= RENEW_SECONDS) {
      const isTaken = (point: Point): boolean => pieces.some(({ centre }) => distance(centre, point) < PIECE_REACH_MM);
      this.#background.renew(frame, scene, isTaken);
      this.#renewed = frame.time;
    }
    this.#isSurveyed = true;
    this.#justStopped = false;
    return observed;
  }

  #survey(at: Instant, picture: Picture, reading: Foreground, hands: Hands | undefined): Observation[] {
    const roster = this.#roster;
    if (!roster.update(this.#sightOf(picture, reading), this.#changes.take(reading, hands), hands)) return [];
    const { pieces } = roster;
    const { grid, table } = this.#background;
    const z = equipmentOf(table).figureHeight.mm;
    const heads = pieces.map(({ centre }) => seenAt(table.camera.position, { ...centre, z }));
    // An arm is a thing too, so under hands the props are taken to be where they were.
    if (!hands) this.#props = propsIn(grid, reading, pieces, heads);
    return [{ kind: 'figures', pieces, props: this.#props, ...at }];
  }

  #balls(spotted: readonly Spotted[], isEarly = false): Observation[] {
    return spotted.flatMap(({ track, hand, hands }) => {
      const { frame, time } = track.streaks[0]!;
      const { background } = track;
      if (hand !== 'sweeping') this.#aims.sawBall(time);
      // A ball that is carried or tossed is ruled on by nobody, so the figures about it are not worth a look.
      const figures =
        hand === 'sweeping' ? [] : this.#survey({ frame, time }, background, this.#background.read(background), hands);
      const sighting = sightingOf(track, this.#background.table, this.#roster.pieces);
      const ball: Observed = { kind: isEarly ? 'ball-so-far' : 'ball', sighting, hand };
      return [...figures, { ...ball, frame, time }];
    });
  }

  #sightOf(picture: Picture, { light }: Foreground): Sight {
    return sightOf(this.#detector, this.#background.table, picture, light);
  }
}
