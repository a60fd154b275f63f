import type { Table } from '../calibration/table.ts';
import type { Point } from '../calibration/units.ts';
import { awaited, type GameState } from '../rules/index.ts';
import type { Frame } from '../video/frame.ts';
import type { BallTrack } from '../vision/ball/ball-track.ts';
import { Detector } from '../vision/bases/detector.ts';
import type { PlayKind } from './call.ts';
import type { Role, Side } from './figure.ts';
import { awaitsBall, awaitsKick } from './flow/attempt.ts';
import { BallSpotter } from './flow/ball-spotter.ts';
import { catchUp, offerToFollow, upcoming } from './flow/follow-teams.ts';
import { Herald } from './flow/herald.ts';
import { Play } from './flow/play.ts';
import { Scoresheet } from './flow/scoresheet.ts';
import { SetUp } from './flow/set-up.ts';
import { type Seen, View } from './flow/view.ts';
import type { Report } from './report.ts';

export interface RefereeOptions {
  /** Nobody is there to answer, as in a recording: each question goes on with its likeliest answer. */
  readonly unattended?: boolean;
  /** The frames hold one play, lined up from the start, and only this part of it is to be ruled. */
  readonly only?: PlayKind;
  /** Where the first play's carrier starts. */
  readonly carrier?: Point;
}

/** What a person can say about the figures, by their ids in the last `figures` report. */
export type Tap =
  | { readonly carrier: number }
  | { readonly figure: number; readonly side: Side; readonly role: Role }
  /** The teams are set, whatever it looks like. */
  | { readonly set: true }
  /** The ball has come off the carrier: find where it lies, once the board is off and hands are clear. */
  | { readonly fumble: true }
  /** At this table only the Set key arms the referee, or no longer. */
  | { readonly setKey: boolean };

/** Watches a table frame by frame and reports what it rules. Files, live play and replay tests all go through it. */
export class Referee {
  readonly #view: View;
  readonly #sheet: Scoresheet;
  readonly #herald: Herald;
  readonly #ball: BallSpotter;
  readonly #only: PlayKind | undefined;
  #setUp: SetUp;
  /** The play under way, or the last one until the teams line up again: an undo can bring it back to life. */
  #play: Play | undefined;
  #boardOn = false;
  #setKey = false;
  #fumbled = false;

  static async start(table: Table, state: GameState, options: RefereeOptions = {}): Promise<Referee> {
    await Detector.load();
    return new Referee(table, state, options);
  }

  private constructor(table: Table, state: GameState, { unattended = false, only, carrier }: RefereeOptions) {
    this.#view = new View(table);
    this.#sheet = new Scoresheet(state, unattended);
    this.#herald = new Herald(this.#sheet, this.#view);
    this.#ball = new BallSpotter(this.#view);
    this.#only = only;
    this.#setUp = new SetUp(this.#view, carrier);
    if (state.play) this.#sheet.note('The camera did not see this play begin, so enter the rest of it by hand.');
  }

  async see(frame: Frame): Promise<Report[]> {
    this.#sheet.now = { time: frame.time, frame: frame.index };
    const seen = this.#view.see(frame);
    if (seen) await this.#watch(seen);
    else this.#setUp.stale = true;
    this.#announce();
    return this.#sheet.drain();
  }

  /** The frames have ended. Refuses if the field was never in them. */
  async finish(): Promise<Report[]> {
    if (!this.#view.found && this.#view.lost) throw this.#view.lost;
    await this.#ruleOn(this.#ball.finish());
    this.#play?.close(undefined, this.#view.table.field);
    this.#play = undefined;
    return this.#sheet.drain();
  }

  /** A person has changed the game. */
  brief(state: GameState): void {
    const before = this.#sheet.state;
    this.#sheet.state = state;
    this.#play?.briefed(before);
    const [was, is] = [upcoming(before), upcoming(state)];
    this.#setUp.stale ||=
      was.possession !== is.possession || was.next !== is.next || was.homeAttacks !== is.homeAttacks;
    this.#sheet.asking &&= before.play?.stage.is === state.play?.stage.is && before.next === state.next;
  }

  tell(tap: Tap): void {
    const live = this.#play?.isOver === false ? this.#play : undefined;
    if ('setKey' in tap) this.#setKey = tap.setKey;
    else if ('fumble' in tap) this.#fumbled = true;
    else if ('set' in tap) Object.assign(this.#setUp, { vouched: true, stale: true });
    else if ('carrier' in tap) (live ?? this.#setUp).nameCarrier(tap.carrier);
    else (live?.lineup ?? this.#setUp).correct(tap.figure, tap.side, tap.role);
    this.#herald.repeatFigures();
  }

  async #watch(seen: Seen): Promise<void> {
    const { frame, activity } = seen;
    const switched = activity.board === 'on' && !this.#boardOn;
    this.#boardOn = activity.board === 'on';
    await this.#ruleOn(this.#ball.see(seen, this.#wantsBall));

    if (activity.cut) this.#herald.cut();
    this.#setUp.notice(seen);
    const before = switched ? this.#view.past.findLast((each) => each.frame.time <= activity.since) : undefined;
    const first = !this.#setUp.lineup && !this.#play;
    if (this.#setUp.isClear(seen) || (activity.still && first)) await this.#lookForFormation(frame);
    else if (switched) await this.#lookForFormation((before ?? this.#view.past[0] ?? seen).frame);
    if (switched && !this.#play) this.#snap(activity.since);
    if (activity.cut || this.#boardOn) this.#sheet.idleSince = frame.time;

    const lineup = this.#play?.lineup ?? this.#setUp.lineup;
    if (lineup) lineup.table = this.#view.table;
    if (this.#play) this.#play.see(seen, switched);
    else if (activity.board === 'off' && this.#ready) lineup?.follow(frame, activity);

    const { past } = this.#view;
    if (!this.#fumbled || !past.every(({ activity }) => activity.still && !activity.hands.present)) return;
    if (activity.still) this.#play?.fumble(past.map((each) => each.frame));
    this.#fumbled = !activity.still;
  }

  get #ready(): boolean {
    const { lineup, isSet, vouched } = this.#setUp;
    return this.#only ? lineup !== undefined : isSet && (vouched || !this.#setKey);
  }

  /** Before any snap, only a kick counts: a throw then is practice, or a ball being passed across the table. */
  get #wantsBall(): boolean {
    const { state } = this.#sheet;
    if (this.#play && (this.#only || !this.#play.isOver)) return this.#play.awaitsBall;
    return awaitsBall(state) && (awaitsKick(state) || this.#only === 'pass');
  }

  async #ruleOn(sighting: BallTrack | undefined): Promise<void> {
    const launch = sighting?.frames[0];
    if (!sighting || !launch) return;
    // Hands that set a kickoff up may never leave before the kick.
    const mayHaveChanged = this.#play ? this.#play.isOver : !this.#ready || this.#setUp.handling.isWidespread;
    if (mayHaveChanged) await this.#lookForFormation(launch);
    if (this.#play?.awaitsBall) this.#play.attempt(sighting);
    if (this.#play || !this.#ready) return;
    const play = this.#newPlay(launch.time);
    if (play.attempt(sighting, { first: true })) this.#begin(play);
  }

  /** Reads the figures if they may have changed. A new formation ends the play before it. */
  async #lookForFormation(frame: Frame): Promise<void> {
    const [setUp, play] = [this.#setUp, this.#play];
    if (!setUp.stale || (this.#only && play)) return;
    setUp.stale = false;
    // In mid-play the Set key may only mean that the carrier has been turned.
    const toldSo = setUp.vouched && play?.isOver;
    if (!play || toldSo || play.handling.isWidespread) {
      const { figures, formation } = await setUp.read(frame, upcoming(this.#sheet.state), { orElse: !this.#only });
      const mayTurn = play?.phase === 'before-return';
      if (!play || !this.#ready || !(toldSo || play.handling.linedUpAgain(figures, { mayTurn }))) return this.#playOn();
      play.close(formation, this.#view.table.field);
      this.#play = undefined;
    } else this.#playOn();
  }

  /** Whatever was read in the middle of a play was no formation. */
  #playOn(): void {
    if (this.#play?.isOver === false) this.#begin(this.#play);
  }

  #snap(time: number): void {
    const sheet = this.#sheet;
    const { lineup } = this.#setUp;
    if (!lineup || !this.#ready) {
      sheet.note('The board ran, but the teams were not in formation. If they are, press Set before the snap.');
      return;
    }
    if (!this.#only) {
      if (lineup.formation.looksLike === 'kickoff' && !this.#setUp.vouched) return;
      sheet.turnPage();
      sheet.wait(time);
      catchUp(sheet, lineup.formation, this.#view.table.field, this.#setUp.offense);
    }
    if (awaited(sheet.state) !== 'snap') return;
    const play = this.#newPlay(time);
    this.#begin(play);
    play.checkFormation();
  }

  #newPlay(time: number): Play {
    const from = this.#herald.leadIn(time);
    return new Play(this.#sheet, this.#setUp.lineup!, { from, carrier: this.#setUp.carrier?.id, only: this.#only });
  }

  #begin(play: Play): void {
    this.#play = play;
    this.#setUp = new SetUp(this.#view);
    this.#setUp.stale = false;
  }

  #announce(): void {
    const [play, setUp] = [this.#play, this.#setUp];
    if (play && !(play.isOver && setUp.lineup)) {
      this.#herald.announce(play.phase, play.lineup, play.carrier);
      return;
    }
    const { lineup } = setUp;
    const isSet = lineup && !play && this.#ready;
    const { state } = this.#sheet;
    const offer = isSet ? offerToFollow(state, lineup.formation, this.#view.table.field, setUp.offense) : undefined;
    const carrier = setUp.carrier ?? lineup?.figures.find(({ role }) => role === 'quarterback');
    this.#herald.announce(isSet ? 'set' : 'set-up', lineup, carrier, offer);
  }
}
