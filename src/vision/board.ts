import { distance } from '../calibration/units.ts';
import type { Instant, Observation, Piece } from '../observations/observation.ts';
import type { Frame } from '../video/frame.ts';
import { EVERY_SECONDS } from './pieces/attention.ts';
import { Running } from './pieces/running.ts';
import type { Sight } from './pieces/sight.ts';
import { GLANCE_SECONDS, MOTION_SECONDS, type Scene } from './scene/scene.ts';

/** How long things must stir before the pieces are measured: briefly when many do, and longer when it may be a ball. */
const TRIAL_SECONDS = { many: 0.1, few: 0.3 };
const MANY_BLOCKS = 12;
/** A slow figure does not stir a block in every look. */
const LULL_SECONDS = 0.15;
/** The board is off once nothing has stirred for this long. */
const OFF_SECONDS = 0.2;
/** A stirring block is this near the base of the figure who stirs it, seen from the side. */
const FIGURE_REACH_MM = 45;
/** This many figures going by themselves, this far apart, are a running board at once. No fingertip or ball does that. */
const SURE_MOVERS = { count: 3, spreadMm: 90 };
/** So is one figure who has gone this far and is still going. */
const FAR_MM = 12;
/** Within this long of moving hands neither will do, and figures must keep on going for `KEEP_ON_SECONDS`. */
const AFTER_HANDS_SECONDS = 0.6;
const KEEP_ON_SECONDS = 0.7;
/** A start is given up when it has not been borne out in this long. */
const GIVE_UP_SECONDS = 0.9;
/** So much of the past is kept, to go back to the start of a run. */
const PAST_SECONDS = GLANCE_SECONDS;
/** The pieces stood still this many scenes before anything was seen to stir. */
const STILL_BEFORE = 2;

export const instantOf = ({ index, time }: Frame): Instant => ({ frame: index, time });

/** What the board's watch needs of the rest of vision. */
export interface Surveyor {
  sightOf(scene: Scene): Sight;
  /** The pieces as they stand in a still scene, with whatever that adds to the observations. */
  survey(scene: Scene): { pieces: readonly Piece[]; observed: Observation[] };
}

interface Run {
  readonly running: Running;
  readonly from: Frame;
  /** Until the pieces have been seen to go by themselves, what the run would report is held back. */
  held: Observation[] | undefined;
  /** The last scene in which anything stirred. */
  stirred: Scene;
  /** Frames have been lost since the last motion was reported. */
  hasLoss?: boolean;
}

/** Notices the board start and stop, and follows the pieces between. Stirring only raises the question: bases answer it. */
export class BoardWatch {
  readonly #around: Surveyor;
  #past: Scene[] = [];
  /** The frames between those scenes, up to 60 a second, each with the scene before it. */
  #between: Scene[] = [];
  #run: Run | undefined;
  #lookedBetween = -Infinity;
  #handsSeen = -Infinity;

  constructor(around: Surveyor) {
    this.#around = around;
  }

  get isOn(): boolean {
    return this.#run !== undefined && !this.#run.held;
  }

  /** The board is on, or may be. */
  get isBusy(): boolean {
    return this.#run !== undefined;
  }

  /** Those that it may look at again: the ones that a run could yet turn out to have started in. */
  get frames(): Frame[] {
    if (this.#run) return [];
    const earliest = this.#past[Math.max(0, this.#stirringSince() - STILL_BEFORE)]?.frame.time ?? Infinity;
    return [...this.#past, ...this.#between].map(({ frame }) => frame).filter(({ time }) => time >= earliest);
  }

  /** Takes a frame that came too soon after the last scene to be one itself. */
  seeBetween(frame: Frame): Observation[] {
    const scene = this.#past.at(-1);
    if (!scene || frame.time - Math.max(scene.frame.time, this.#lookedBetween) < EVERY_SECONDS.closing) return [];
    this.#lookedBetween = frame.time;
    if (!this.isOn) this.#between.push({ ...scene, frame });
    return this.#run ? this.#step(this.#run, { ...scene, frame }) : [];
  }

  /** `stopped` is given with the observation that the board is off. */
  see(scene: Scene): { observed: Observation[]; stopped?: Running } {
    const { time } = scene.frame;
    this.#past = [...this.#past.filter(({ frame }) => time - frame.time < PAST_SECONDS), scene];
    this.#between = this.#between.filter(({ frame }) => time - frame.time < PAST_SECONDS);
    if (scene.hands?.moving) this.#handsSeen = time;
    if (!this.#run) return { observed: this.#start() };
    const run = this.#run;
    if (stirsAmong(scene, run.running.pieces)) run.stirred = scene;
    const isStill = time - run.stirred.frame.time >= OFF_SECONDS;
    if (run.held && (isStill || time - run.from.time > GIVE_UP_SECONDS)) {
      this.#run = undefined;
      this.#past = [scene];
      return { observed: [] };
    }
    if (!isStill) return { observed: this.#step(run, scene) };
    // Motion lingers for most of the span that it is measured over.
    const off = this.#past.findLast(({ frame }) => frame.time <= run.stirred.frame.time - MOTION_SECONDS / 2);
    const { frame } = off ?? run.stirred;
    return { observed: [{ kind: 'board', on: false, ...instantOf(frame) }], stopped: this.stop() };
  }

  /** The board has stopped, or the picture has. Gives the run, if there was one. */
  stop(): Running | undefined {
    const run = this.#run;
    this.#run = undefined;
    this.#past = [];
    return run?.held ? undefined : run?.running;
  }

  #start(): Observation[] {
    const past = this.#past;
    const now = past.at(-1)!;
    if (now.stirring.length === 0 || now.knocked) return [];
    const began = this.#stirringSince();
    const stirred = past.slice(began);
    const isMany = stirred.filter(({ stirring }) => stirring.length >= MANY_BLOCKS).length > stirred.length / 2;
    if (now.frame.time - past[began]!.frame.time < TRIAL_SECONDS[isMany ? 'many' : 'few']) return [];
    // A hand that is not recognised stirs the picture too, but so does the rest of it that is.
    if (stirred.every(({ hands }) => hands?.moving) && !isMany) return [];

    const still = past[Math.max(0, began - STILL_BEFORE)]!;
    const { pieces, observed } = this.#around.survey(still);
    const from = past[Math.max(0, began - 1)]!.frame;
    const held: Observation[] = [{ kind: 'board', on: true, ...instantOf(from) }];
    const run = { running: new Running(pieces, still.frame.time), from, held, stirred: now };
    this.#run = run;
    const missed = [...past, ...this.#between]
      .filter(({ frame }) => frame.time >= from.time)
      .sort((a, b) => a.frame.time - b.frame.time);
    return [...observed, ...missed.flatMap((scene) => this.#step(run, scene))];
  }

  /** The place in the past from which things have stirred with hardly a lull. */
  #stirringSince(): number {
    const past = this.#past;
    let began = past.length - 1;
    for (let at = began - 1; at >= 0 && past[began]!.frame.time - past[at]!.frame.time < LULL_SECONDS; at--)
      if (past[at]!.stirring.length > 0) began = at;
    return began;
  }

  #step(run: Run, scene: Scene): Observation[] {
    const { frame, hands, knocked } = scene;
    const poses = run.running.step(this.#around.sightOf(scene), frame.time, hands);
    const afterLoss = run.hasLoss || frame.afterLoss || knocked;
    run.hasLoss = afterLoss && !poses;
    if (!poses) return [];
    const motion: Observation = { kind: 'motion', ...instantOf(frame), poses, ...(afterLoss && { afterLoss }) };
    if (!run.held) return [motion];
    run.held.push(motion);
    const movers = run.running.selfMoved;
    // Arms that are only partly recognised carry figures about too, so soon after hands nothing is sure at once.
    const isWidespread =
      movers.length >= SURE_MOVERS.count &&
      movers.some(({ centre }) => distance(centre, movers[0]!.centre) > SURE_MOVERS.spreadMm);
    const hasGoneFar = movers.some(({ mm }) => mm > FAR_MM) && run.running.isGoing;
    const isSure = frame.time - this.#handsSeen > AFTER_HANDS_SECONDS && (isWidespread || hasGoneFar);
    const keptOn =
      movers.length > 0 && !hands?.sweeping && frame.time - run.from.time > KEEP_ON_SECONDS && run.running.isGoing;
    if (!(isSure || keptOn) || knocked) return [];
    const { held } = run;
    run.held = undefined;
    return held;
  }
}

const stirsAmong = ({ stirring }: Scene, pieces: readonly Piece[]): boolean =>
  stirring.some((block) => pieces.some(({ centre }) => distance(centre, block) < FIGURE_REACH_MM));
