import type { Field } from '../../calibration/table.ts';
import { awaited, fromLeft, type GameState } from '../../rules/index.ts';
import type { Picture } from '../../video/frame.ts';
import { type BallTrack, sightingOf } from '../../vision/ball/ball-track.ts';
import { ballsAbout } from '../../vision/ball/resting/lying-balls.ts';
import type { Formation } from '../../vision/bases/formation.ts';
import type { Lineup } from '../../vision/bases/lineup.ts';
import type { Answer, Call, PlayKind } from '../call.ts';
import type { Figure } from '../figure.ts';
import { judgeFumble } from '../kick/fumble.ts';
import type { Phase } from '../report.ts';
import { Run } from '../run/run.ts';
import { checkSnap } from '../snap/snap.ts';
import { awaitsBall, judgeAttempt, remarksOnKick, undeclaredKick } from './attempt.ts';
import { usualCarrier } from './carrier.ts';
import { lineOf, unseenEndings } from './follow-teams.ts';
import { Handling } from './handling.ts';
import type { Instant, Scoresheet } from './scoresheet.ts';
import type { Seen } from './view.ts';

/** A play's clip runs on this long after the call. */
const RUN_OUT_SECONDS = 1;
/** The next formation confirms a carrier's spot if it is this near. */
const SAME_SPOT_YARDS = 3;
const MAY_HAVE_MISSED = 'Frames were lost while a throw or a kick was awaited. If one was made then, enter it by hand.';

export interface PlayOptions {
  /** The start of its clip. */
  readonly from: Instant;
  /** Whom a person named as the carrier. Otherwise it is taken to be the quarterback. */
  readonly carrier?: number;
  /** Rule on this part of the play alone. */
  readonly only?: PlayKind;
}

/** One play, from its snap or kick until the teams line up again. */
export class Play {
  readonly lineup: Lineup;
  /** What hands have done since the board last moved the figures. */
  handling: Handling;
  readonly #sheet: Scoresheet;
  readonly #options: PlayOptions;
  readonly #atSnap: readonly Figure[];
  #named: number | undefined;
  #run: Run | undefined;
  /** Since when the board has run without its seconds being reported. */
  #onSince: number | undefined;
  /** The quarterback was stopped, but he may have handed off, or the table may let him throw. */
  #held: Call | undefined;
  #last: Call | undefined;
  #whistled = false;
  #deadAt: number | undefined;
  #filmed = false;

  constructor(sheet: Scoresheet, lineup: Lineup, options: PlayOptions) {
    this.#sheet = sheet;
    this.lineup = lineup;
    this.#options = options;
    this.#atSnap = lineup.figures;
    this.#named = options.carrier;
    this.handling = new Handling(lineup.figures);
  }

  get isOver(): boolean {
    return this.#deadAt !== undefined;
  }

  get phase(): Phase {
    if (this.isOver || this.#whistled) return 'dead-ball';
    if (this.#onSince !== undefined) return 'board-on';
    return ['run-after-catch', 'return'].includes(awaited(this.#sheet.state)) ? 'before-return' : 'board-off';
  }

  get awaitsBall(): boolean {
    return !this.isOver && this.#options.only !== 'run' && awaitsBall(this.#sheet.state);
  }

  /** Who has the ball, if anyone does. */
  get carrier(): Figure | undefined {
    const { figures, table } = this.lineup;
    const named = figures.find(({ id }) => id === this.#named);
    return named ?? usualCarrier(this.#sheet.state, figures, table.field, this.#last);
  }

  /** PEN-4, PEN-13: checks the teams as they stood when the play began. A foul ends it. */
  checkFormation(): void {
    const sheet = this.#sheet;
    const { table, figures, formation } = this.lineup;
    const { events, question, notes } = checkSnap(table, sheet.state, figures, formation.lineMm);
    for (const note of notes) sheet.note(note);
    if (this.#options.only) {
      if (events.length > 0) sheet.note('A figure lined up offside (PEN-4).');
    } else if (question) {
      sheet.ask(question.text, question.answers, { assumed: true });
    } else if (events.length > 0) {
      sheet.record(...events);
      this.#end();
    }
  }

  nameCarrier(id: number): void {
    this.#named = id;
    this.#held = undefined;
    if (this.#run) this.#startRun();
  }

  /** `switched`: the board has just been found to be on. */
  see({ frame, activity }: Seen, switched: boolean): void {
    if (switched && !this.isOver) {
      this.#onSince = activity.since;
      this.#startRun();
    }
    if (this.#deadAt !== undefined && frame.time - this.#deadAt >= RUN_OUT_SECONDS) this.#film();
    if (activity.cut) this.stop(frame.time);
    if (frame.afterLoss && activity.board === 'off' && this.awaitsBall) this.#sheet.note(MAY_HAVE_MISSED);
    this.handling.see(activity);
    if (this.isOver && activity.board === 'on') return;
    const moments = this.lineup.follow(frame, activity);
    if (moments.length > 0) this.handling = new Handling(this.lineup.figures);
    this.#run?.see(moments);
    if (this.#run?.dead && !this.#mayBeOverruled()) this.#whistle();
    if (this.#run?.call) this.#endRun(this.#run.call);
    if (activity.board === 'off') this.stop(activity.since);
  }

  /** The board has stopped, or the picture has. */
  stop(time: number): void {
    const call = this.#run?.finish();
    if (call) this.#endRun(call);
    this.#run = undefined;
    this.#clock(time);
  }

  /** Rules on a ball that was in the air. Says whether it was a throw or a kick at all. `first`: there was no snap. */
  attempt(track: BallTrack, { first = false } = {}): boolean {
    const { figures, table } = this.lineup;
    const sighting = sightingOf(track, table, figures);
    const scene = { table, figures, state: this.#sheet.state };
    const kick = this.#options.only ? undefined : undeclaredKick(sighting, scene);
    const call = kick?.call ?? judgeAttempt(sighting, scene);
    if (!call) return false;
    if (first) this.checkFormation();
    if (this.isOver) return true;
    for (const remark of remarksOnKick(call, sighting, { ...scene, figures: this.#atSnap })) this.#sheet.note(remark);
    if (this.#held && call.play === 'pass')
      this.#sheet.note('The passer may have been down before he threw; the throw is ruled on (PASS-19).');
    this.#held = undefined;
    this.#named = undefined;
    this.#make(call, kick?.answers);
    return true;
  }

  /** FUM-13: a person has reported a fumble. Finds where the ball lies in `still`, frames with the board off. */
  fumble(still: readonly Picture[]): void {
    const sheet = this.#sheet;
    const { carrier } = this;
    const { figures, table } = this.lineup;
    const found =
      carrier && !this.isOver && judgeFumble(ballsAbout(figures, still, table), { table, state: sheet.state, carrier });
    if (!found) sheet.note('The loose ball cannot be seen, so enter where it lies.');
    else if (found.doubt) sheet.ask(found.seen, found.answers);
    else sheet.record(...found.events);
    if (found && !sheet.state.play) this.#end();
  }

  /** A person changed the game, which was `before`. */
  briefed(before: GameState): void {
    const { state } = this.#sheet;
    const moved = (['next', 'possession', 'ballOn', 'down'] as const).some((key) => state[key] !== before[key]);
    if (state.play) {
      if (state.play.stage.is !== before.play?.stage.is) this.#named = undefined;
      if (!before.play) this.#whistled = false;
      this.#deadAt = undefined;
    } else if (before.play || moved) {
      this.#run = undefined;
      this.#onSince = undefined;
      this.#held = undefined;
      this.#deadAt ??= this.#sheet.now.time;
    }
  }

  /** The teams have lined up again in `formation`, or the video has ended. Whatever is still open is settled. */
  close(formation: Formation | undefined, field: Field): void {
    const sheet = this.#sheet;
    this.stop(sheet.now.time);
    const held = this.#held;
    const endings = formation && !this.isOver ? unseenEndings(sheet.state, formation, field) : [];
    if (held && (!formation || this.#confirms(formation, held, field))) {
      sheet.call(held);
    } else if (held) {
      const his =
        held.events.length > 0 ? [{ label: `The quarterback: ${held.seen}`, events: held.events }] : held.answers;
      const answers = [...endings.slice(0, 1), ...his, ...endings.slice(1)];
      sheet.ask('Who carried the ball? The teams lined up away from where the quarterback was stopped.', answers);
    } else if (endings.length > 0 && !sheet.asking) {
      sheet.ask('The teams lined up again before the play was seen to end. How did it end?', endings, {
        assumed: true,
      });
    }
    this.#film();
  }

  #confirms(formation: Formation, { at }: Call, field: Field): boolean {
    const { state } = this.#sheet;
    if (!at) return true;
    const spot = fromLeft(state, at.x);
    // After a score the teams line up for a try or a kickoff, wherever he crossed.
    return spot < 0 || spot > 100 || Math.abs(lineOf(state, formation, field) - spot) <= SAME_SPOT_YARDS;
  }

  /** In a recording nobody says who has the ball after the snap, so the quarterback's run waits to be borne out. */
  #mayBeOverruled(): boolean {
    const sheet = this.#sheet;
    return sheet.unattended && !this.#options.only && this.#named === undefined && awaited(sheet.state) === 'snap';
  }

  #startRun(): void {
    const { only } = this.#options;
    const carrier = this.#held || (only && only !== 'run') ? undefined : this.carrier;
    this.lineup.carrier = carrier?.id;
    this.#run = carrier && new Run(this.lineup.table, this.#sheet.state, carrier.id);
  }

  #endRun(call: Call): void {
    this.#run = undefined;
    this.lineup.carrier = undefined;
    if (this.#mayBeOverruled()) {
      this.#held = call;
      return;
    }
    this.#clock(call.time);
    this.#make(call);
  }

  /** `kinds`: the answers, when it was a kick that nobody declared. */
  #make(call: Call, kinds?: readonly Answer[]): void {
    const sheet = this.#sheet;
    if (kinds) sheet.ask('Was that a punt or a field goal?', kinds, { call });
    else sheet.call(call);
    this.#last = call;
    if (!sheet.state.play && !sheet.asking) this.#end();
  }

  #end(): void {
    this.#whistle();
    this.#deadAt = this.#sheet.now.time;
  }

  /** BASE-17: the clock runs while the board is on, until the ball is dead. */
  #clock(until: number): void {
    if (this.#onSince === undefined) return;
    const seconds = Math.round(100 * Math.max(0, until - this.#onSince)) / 100;
    this.#onSince = undefined;
    this.#sheet.record({ type: 'board', seconds });
  }

  #whistle(): void {
    if (!this.#whistled) this.#sheet.say({ kind: 'whistle' });
    this.#whistled = true;
  }

  #film(): void {
    if (!this.#filmed) this.#sheet.say({ kind: 'play-over', from: this.#options.from });
    this.#filmed = true;
  }
}
