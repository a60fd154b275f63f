// What vision saw of a game, kept in its folder so that ruling again takes no decoding. It is a cache: whatever is
// missing or damaged is observed again, and no game file or backup holds it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Game } from '../../game/game.ts';
import { type Footage, OBSERVATIONS_FOLDER } from '../../game/log-format.ts';
import type { Play } from '../../game/play.ts';
import { discard, ifPossible, writeWhole } from '../../journal/disk.ts';
import { makeObservationFile, parseObservationFile } from '../../observations/file.ts';
import type { Observation } from '../../observations/observation.ts';
import { excerpt, standingAt } from './excerpt.ts';

/** A stretch of a recording is named for its calibration and its first and last frames. */
const STRETCH = /^([0-9a-f]+)-(\d+)-(\d+)\.cache$/;
/** A stretch opens with what still held from the one before. Those observations are given this frame. */
const CARRIED_OVER = -1;

const folderOf = (game: Game): string => game.pathOf(OBSERVATIONS_FOLDER);
const idOf = (calibration: string | undefined): string => basename(calibration ?? '', '.json');
const namesIn = (game: Game): string[] => (existsSync(folderOf(game)) ? readdirSync(folderOf(game)) : []);

const read = (game: Game, name: string): Observation[] | undefined =>
  ifPossible(() => parseObservationFile(readFileSync(join(folderOf(game), name)), name));

const write = (game: Game, name: string, observations: readonly Observation[]): void =>
  ifPossible(() => writeWhole(join(folderOf(game), name), makeObservationFile(observations)));

function stretchCalled(name: string): { name: string; calibration: string; from: number; to: number }[] {
  const [, calibration, from, to] = STRETCH.exec(name) ?? [];
  return calibration ? [{ name, calibration, from: Number(from), to: Number(to) }] : [];
}

/** The saved stretches that follow one another, from the one that holds `frame`. Together they are one stream. */
export function* stretchesFrom(game: Game, frame: number): Generator<{ to: number; observations: Observation[] }> {
  const stretches = namesIn(game)
    .flatMap(stretchCalled)
    .filter(({ calibration }) => calibration === idOf(game.setup.calibration));
  for (let next = frame; ; ) {
    const stretch = stretches.find(({ from, to }) => from <= next && next <= to);
    const saved = stretch && read(game, stretch.name);
    if (!saved) return;
    yield { to: stretch.to, observations: next === frame ? saved : saved.filter((each) => each.frame >= frame) };
    next = stretch.to + 1;
  }
}

/** Saves a recording's observations from a frame on, in place of any that were saved from there. */
export class StretchWriter {
  readonly #game: Game;
  readonly #calibration: string;
  #from: number;
  #unsaved: Observation[] = [];

  constructor(game: Game, from: number) {
    this.#game = game;
    this.#calibration = idOf(game.setup.calibration);
    this.#from = from;
    for (const { name, calibration, to } of namesIn(game).flatMap(stretchCalled))
      if (calibration !== this.#calibration || to >= from) discard(join(folderOf(game), name));
  }

  add(observation: Observation): void {
    this.#unsaved.push(observation);
  }

  /** Vision may have to start again after that frame, so it should lie between plays. */
  saveUntil(to: number): void {
    if (to < this.#from) return;
    const done = this.#unsaved.filter(({ frame }) => frame <= to);
    write(this.#game, `${this.#calibration}-${this.#from}-${to}.cache`, done);
    const carried = standingAt(done, to + 1).map((each) => ({ ...each, frame: CARRIED_OVER }));
    this.#unsaved = [...carried, ...this.#unsaved.filter(({ frame }) => frame > to)];
    this.#from = to + 1;
  }
}

const playFile = (playId: number, { calibration, from, to }: Footage): string =>
  `${idOf(calibration)}-play-${playId}-${from.frame}-${to.frame}.cache`;

/** For a play that no stretch holds, as in a live game. `observations` may reach beyond it either way. */
export const savePlay = (game: Game, playId: number, footage: Footage, observations: readonly Observation[]): void =>
  write(game, playFile(playId, footage), excerpt(observations, footage.from, footage.to));

/** A play's observations, as if its footage were the whole video, if they are saved. */
export function savedPlay(game: Game, playId: number, footage: Footage): Observation[] | undefined {
  const stream: Observation[][] = [];
  for (const { to, observations } of stretchesFrom(game, footage.from.frame)) {
    stream.push(observations);
    if (to >= footage.to.frame) return excerpt(stream.flat(), footage.from, footage.to);
  }
  return read(game, playFile(playId, footage));
}

/** Saves each play of a live game as it ends. */
export class PlayWriter {
  readonly #game: Game;
  /** From the start of the last play, which may turn out to go on. */
  #recent: Observation[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  add(observation: Observation): void {
    this.#recent.push(observation);
  }

  save({ id, footage }: Play): void {
    this.#recent = excerpt(this.#recent, footage!.from);
    savePlay(this.#game, id, footage!, this.#recent);
  }
}
