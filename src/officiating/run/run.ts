import type { Rig } from '../../calibration/table.ts';
import { mmPerYard } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { relativeTo } from '../../observations/base.ts';
import { fromLeft, type GameState } from '../../rules/index.ts';
import type { Call } from '../call.ts';
import type { Figure } from '../figure.ts';
import { bandOf, fromOpponent, fromWall, isSureOfSide, mayOppose } from './clearance.ts';
import { Contacts } from './contacts.ts';
import type { RunDoubt, RunEnding, Suspicion } from './ending.ts';
import type { RunMoment } from './moment.ts';
import { endOf, pastStripe, shortOfStripe, towardOf } from './spot.ts';
import { callOf, isOnScrimmagePlay } from './verdict.ts';

/** A figure that a tackle knocks over is tipping within this long. A later fall is the board's doing. */
const TIPPING_SECONDS = 0.35;
/** If his base was lost in that time, he is given this long to be seen on the ground. */
const FALLING_SECONDS = 0.9;
/** A base that cannot be measured for this long, just after a contact, may have left the surface. */
const LOST_SECONDS = 0.075;
/** A contact can come and go unseen in this long. */
const BLIND_SECONDS = 0.13;
/** How fast two figures can close on each other. */
const CLOSING_MM_PER_S = 200;
/** A carrier who falls this near an opponent was felled by him, though tipping spoilt the last measures of the gap. */
const FELLED_MM = 4;
/** An opponent who has been lost from sight may have come this far since. */
const STRAYED_MM = 12;

/** Judges one carry, from the board's start, moment by moment. */
export class Run {
  /** The call, once there is nothing more to wait for. */
  call: Call | undefined;
  readonly #table: Rig;
  readonly #state: GameState;
  readonly #carrier: number;
  readonly #contacts: Contacts;
  #ending: RunEnding | undefined;
  /** The carrier when he was last measured, and at his farthest. */
  #last: Pick<RunEnding, 'moment' | 'carrier'> | undefined;
  #farthest: Figure | undefined;
  /** When his base cleared the stripe, while it is not yet clear by more than the error band. */
  #crossed: RunEnding | undefined;
  /** His base was lost from sight after the run ended. */
  #lost = false;
  #blind: Suspicion | undefined;
  #flaw: RunDoubt | undefined;
  #leftEndZone = false;

  /** `state` is the game as the board starts. */
  constructor(table: Rig, state: GameState, carrier: number) {
    this.#table = table;
    this.#state = state;
    this.#carrier = carrier;
    this.#contacts = new Contacts(table.field, state.settings);
  }

  /** The play is over: blow the whistle. The call follows when it is known whether he stays on his feet. */
  get dead(): boolean {
    return this.#ending !== undefined;
  }

  see(moments: readonly RunMoment[]): void {
    for (const moment of moments) {
      const carrier = moment.figures.find(({ id }) => id === this.#carrier);
      if (this.call || !carrier) continue;
      this.#last ??= { moment, carrier };
      if (!this.dead) this.#watchForFlaws(moment, carrier);
      else this.#lost ||= this.#mayBeFalling(moment, carrier);
      if (moment.measured.has(carrier.id)) this.#measure(moment, carrier);
      if (carrier.toppled && isSureOfSide(carrier)) this.#topple();
      else if (
        this.#ending &&
        moment.time - this.#ending.moment.time >= (this.#lost ? FALLING_SECONDS : TIPPING_SECONDS)
      ) {
        if (this.#lost || moment.measured.has(carrier.id)) this.finish();
      }
    }
  }

  /** The board has stopped or the video has ended. There is no call if he is still up, beyond doubt. */
  finish(): Call | undefined {
    if (this.call || !this.#last) return this.call;
    const contacts = this.#contacts.review(!this.dead);
    const ending = this.#ending ?? contacts.certain[0];
    const suspected = [...contacts.suspected, ...(this.#blind ? [this.#blind] : [])];
    if (!ending && this.#crossed) suspected.push({ doubt: 'near-goal-line', ending: this.#crossed, likely: true });
    if (ending?.ends === 'tackle' && this.#lost) {
      suspected.push({ doubt: 'maybe-toppled', ending: { ...ending, ends: 'knocked-over' }, likely: false });
    }
    const setting = { table: this.#table, state: this.#state, leftEndZone: this.#leftEndZone };
    this.call = callOf(setting, ending, suspected, this.#flaw);
    return this.call;
  }

  #measure(moment: RunMoment, carrier: Figure): void {
    this.#last = { moment, carrier };
    this.#contacts.see(moment, carrier);
    const own = this.#ending?.ends === 'tackle' || this.#ending?.ends === 'wall' ? undefined : this.#ending;
    const endings = [own ?? this.#advance(moment, carrier), ...this.#contacts.review().certain].filter(
      (each) => each !== undefined,
    );
    this.#ending = maxBy(endings, (ending) => -ending.moment.time) ?? this.#ending;
  }

  /** The endings that need no contact: over the goal line (GL-8), or turned back (BASE-27). */
  #advance(moment: RunMoment, carrier: Figure): RunEnding | undefined {
    const { field } = this.#table;
    const toward = towardOf(this.#state, carrier);
    const margin = {
      of: 'the base past the stripe',
      mm: pastStripe(field, carrier, toward),
      bandMm: bandOf(carrier),
      at: endOf(carrier, -toward),
    };
    this.#crossed = margin.mm > 0 ? (this.#crossed ?? { ends: 'untouched', moment, carrier, margin }) : undefined;
    if (this.#crossed && margin.mm > margin.bandMm) return { ...this.#crossed, margin };
    if (this.dead) return undefined;

    this.#leftEndZone ||= shortOfStripe(field, carrier, -toward) > 0;
    const progress = (figure: Figure): number => toward * endOf(figure, toward).x;
    const lineMm = fromLeft(this.#state, this.#state.ballOn) * mmPerYard(field);
    const mayPass = carrier.role === 'quarterback' || this.#state.declared !== null;
    const exempt = mayPass && isOnScrimmagePlay(this.#state) && progress(carrier) < toward * lineMm;
    if (!this.#farthest || progress(carrier) > progress(this.#farthest)) this.#farthest = carrier;
    if (exempt || this.#state.settings.wrongWay === 'play-on') return undefined;
    const turnedBack = progress(this.#farthest) - progress(carrier) >= carrier.lengthMm;
    return turnedBack ? { ends: 'wrong-way', moment, carrier, farthest: this.#farthest } : undefined;
  }

  /** A tipping base is soon lost, or else seems to lurch sideways while the measure of it worsens. */
  #mayBeFalling(moment: RunMoment, carrier: Figure): boolean {
    if (!moment.measured.has(carrier.id)) return moment.time - this.#last!.moment.time > LOST_SECONDS;
    const met = this.#ending!.carrier;
    return carrier.errorMm > 2.5 * met.errorMm && Math.abs(relativeTo(met, carrier.centre).aside) > met.widthMm / 2;
  }

  /** PEN-8, PEN-14, BASE-28. */
  #topple(): void {
    const last = this.#last!;
    const { settings } = this.#state;
    const gap = (other: Figure): number => fromOpponent('any-contact', last.carrier, other).mm;
    const nearest = maxBy(
      last.moment.figures.filter((other) => mayOppose(last.carrier, other)),
      (other) => -gap(other),
    );
    const tackler = this.#ending?.tackler ?? (nearest && gap(nearest) < FELLED_MM ? nearest : undefined);
    if (this.#ending) {
      const felled = tackler && (this.#ending.ends === 'tackle' || this.#ending.ends === 'untouched');
      if (felled) this.#ending = { ...this.#ending, ends: 'knocked-over', tackler };
    } else if (tackler) {
      const met = this.#contacts.review().suspected.findLast(({ ending }) => ending.tackler?.id === tackler.id)?.ending;
      const justNow = met && last.moment.time - met.moment.time < TIPPING_SECONDS;
      this.#ending = { ...(justNow ? met : last), ends: 'knocked-over', tackler };
    } else if (settings.fallenCarrier === 'down') {
      const ending: RunEnding = { ...last, ends: 'fell' };
      const isInCrowd = last.moment.figures.some((other) => other.id !== this.#carrier && gap(other) < FELLED_MM);
      if (isInCrowd) this.#blind ??= { doubt: 'maybe-fell', ending, likely: false };
      else this.#ending = ending;
    }
    if (this.dead) this.finish();
  }

  /** Notes whatever could have hidden a tackle. */
  #watchForFlaws(moment: RunMoment, carrier: Figure): void {
    const last = this.#last!;
    if (carrier.toppled && !isSureOfSide(carrier))
      this.#blind ??= { doubt: 'unsure-carrier', ending: { ...last, ends: 'fell' }, likely: false };
    if (moment.afterLoss) this.#flaw ??= 'frames-lost';
    if (!isSureOfSide(carrier) || moment.mistakable?.has(carrier.id)) this.#flaw ??= 'unsure-carrier';
    const unseen = moment.time - last.moment.time;
    const reach = unseen > BLIND_SECONDS ? unseen * CLOSING_MM_PER_S : 0;
    const tackler = moment.figures.find(
      (other) =>
        (reach > 0 || other.hidden) &&
        mayOppose(carrier, other) &&
        fromOpponent('any-contact', carrier, other).mm <
          (other.hidden ? STRAYED_MM : Math.min(reach, 2 * FELLED_MM) + FELLED_MM),
    );
    if (!tackler && !(reach > 0 && fromWall(this.#table.field, carrier).mm < FELLED_MM)) return;
    const ending: RunEnding = { ends: tackler ? 'tackle' : 'wall', moment, carrier, tackler };
    this.#blind ??= { doubt: 'hidden-at-contact', ending, likely: false };
  }
}
