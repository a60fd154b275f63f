import type { Rig } from '../../calibration/table.ts';
import type { Game } from '../../game/game.ts';
import type { Instant, Observation } from '../../observations/observation.ts';
import type { Report } from '../../officiating/report.ts';
import { Referee } from '../../referee/referee.ts';
import type { GameState } from '../../rules/index.ts';
import { betweenPlays } from '../../rules/sequence.ts';
import { excerpt } from './excerpt.ts';
import { startShownBy } from './start.ts';

/** The instant just after every play found so far. */
export function resumeAt({ plays }: Game): Instant {
  const ends = plays.flatMap(({ footage }) => (footage ? { ...footage.to, frame: footage.to.frame + 1 } : []));
  return ends.reduce((latest, end) => (end.frame > latest.frame ? end : latest), { frame: 0, time: 0 });
}

export interface RecordingListener {
  /** Makes a change to the game, and tells whoever is following it. */
  change(work: () => void): void;
  /** Every play up to that frame is saved. */
  onSaved(frame: number): void;
  /** Nobody had said how the game stands at first, so that has been taken from the picture. */
  onStart(): void;
}

/**
 * Referees a recording while people review it. A play is saved only once it is over, so stopping leaves no half of one
 * behind. When a person changes how the game stands, the referee starts again from the end of the last play.
 */
export class RecordingReferee {
  readonly #game: Game;
  readonly #rig: Rig;
  readonly #listener: RecordingListener;
  /** This never goes back, so a play that a person has just removed is not found again. */
  #from: Instant;
  /** The observations from there on. */
  #recent: Observation[] = [];
  #referee: Referee | undefined;
  /** The game as the referee last knew it, and a draft of it that has the reports not yet saved. */
  #known!: { saved: GameState; draft: Game; state: GameState };
  #unsaved: Report[] = [];

  constructor(game: Game, rig: Rig, listener: RecordingListener) {
    this.#game = game;
    this.#rig = rig;
    this.#listener = listener;
    this.#from = resumeAt(game);
  }

  observe(observation: Observation): void {
    this.#recent.push(observation);
    if (this.#game.plays.length === 0 && !this.#start(observation)) return;
    const end = observation.kind === 'end' ? observation : undefined;
    if (this.#referee && !this.#isChanged()) this.#referee.observe(observation);
    else this.#restart(end);
    if (end) this.#save();
  }

  #start(observation: Observation): boolean {
    const start = startShownBy(observation, this.#rig.field, this.#game.state.settings);
    if (!start) return false;
    const events = [{ type: 'situation', ...start } as const];
    this.#listener.change(() => this.#game.record({ kind: 'events', frame: 0, time: 0, events }));
    this.#listener.onStart();
    return true;
  }

  #isChanged(): boolean {
    const [{ saved }, { state }] = [this.#known, this.#game];
    this.#known.saved = state;
    return state !== saved && JSON.stringify(state) !== JSON.stringify(saved);
  }

  #restart(end: Instant | undefined): void {
    this.#catchUp(betweenPlays(this.#game.state));
    const known = (): GameState => this.#known.state;
    const log = {
      get state() {
        return known();
      },
      record: (report: Report) => this.#record(report),
    };
    const referee = new Referee(this.#rig, log, { unattended: true });
    this.#referee = referee;
    for (const observation of excerpt(this.#recent, this.#from, end)) referee.observe(observation);
  }

  #record(report: Report): void {
    this.#unsaved.push(report);
    const { draft } = this.#known;
    if (report.kind === 'play-over') this.#save();
    else if (draft.record(report)) this.#known.state = draft.state;
  }

  #save(): void {
    this.#listener.change(() => {
      for (const report of this.#unsaved) this.#game.record(report);
    });
    this.#catchUp(this.#game.state);
    this.#recent = excerpt(this.#recent, this.#from);
    this.#listener.onSaved(this.#from.frame - 1);
  }

  #catchUp(state: GameState): void {
    const next = resumeAt(this.#game);
    if (next.frame > this.#from.frame) this.#from = next;
    this.#known = { saved: this.#game.state, draft: this.#game.draft(), state };
    this.#unsaved = [];
  }
}
