import { distance, type Point } from '../../calibration/units.ts';
import { attacks, type GameState, opponent, type Team } from '../../rules/index.ts';
import type { Frame } from '../../video/frame.ts';
import type { Formation } from '../../vision/bases/formation.ts';
import { Lineup } from '../../vision/bases/lineup.ts';
import type { Figure, Role, Side } from '../figure.ts';
import { nearest } from './carrier.ts';
import { Handling } from './handling.ts';
import type { Seen, View } from './view.ts';

/** A figure this near to where one stood is the same figure, left where he was: less than a base's width. */
const SAME_PLACE_MM = 12;
/** With more figures than this missing or over, the teams are still being set up. */
const MISSING_FIGURES = 2;
/** Fingertips linger over the wall for this long after the hand is out of sight. */
const HANDS_GONE_SECONDS = 0.2;

const at = (figures: readonly Figure[], place: Point): Figure | undefined =>
  figures.find(({ centre }) => distance(centre, place) < SAME_PLACE_MM);

/** The teams before a play: read afresh whenever hands have been at them, keeping what people have said of them. */
export class SetUp {
  /** The figures as last read, whether or not they are in formation. */
  lineup: Lineup | undefined;
  /** The team that they were read as having the ball. */
  offense: Team = 'home';
  /** What hands have done since they were read. */
  handling = new Handling([]);
  /** Hands or a cut may have changed the picture since it was read. */
  stale = true;
  /** A person has said that the teams are set. That holds until the snap, whatever hands do. */
  vouched = false;
  readonly #view: View;
  /** Taps are kept by place, because a new reading gives new ids. */
  #corrections: { place: Point; side: Side; role: Role }[] = [];
  #carrier: Point | undefined;
  #handsSeen = -Infinity;
  #stirred = false;

  constructor(view: View, carrier?: Point) {
    this.#view = view;
    this.#carrier = carrier;
  }

  get isSet(): boolean {
    return this.lineup !== undefined && (this.vouched || this.lineup.formation.isSet);
  }

  /** Whom a person has named as the carrier, if he still stands about there. */
  get carrier(): Figure | undefined {
    const place = this.#carrier;
    const figure = place && nearest(this.lineup?.figures ?? [], place);
    return figure && distance(figure.centre, place) < figure.lengthMm ? figure : undefined;
  }

  notice({ frame, activity: { board, cut, hands, still } }: Seen): void {
    if (cut) this.vouched = false;
    this.handling.see({ cut, hands });
    if (hands.present) this.#handsSeen = frame.time;
    // Fingertips at a wall may move a figure without being known for a hand. A snap stirs things too, but goes on.
    this.stale ||= cut || (!this.vouched && (hands.present || (this.#stirred && still)));
    this.#stirred = board === 'off' && !still;
  }

  /** Whether this is a good frame in which to read the figures. */
  isClear({ frame, activity }: Seen): boolean {
    return activity.still && (this.vouched || frame.time - this.#handsSeen >= HANDS_GONE_SECONDS);
  }

  /**
   * Reads the figures in `frame` as the teams would stand for the play that `state` awaits. With `orElse`, teams that
   * are not drawn up for that play may be for another, if the ball changed hands unseen.
   */
  async read(frame: Frame, state: GameState, { orElse }: { orElse: boolean }): Promise<Lineup> {
    const { possession, next, declared, settings } = state;
    const { figuresPerSide, linemen } = settings;
    const readAs = (team: Team, formation: Formation['looksLike']): Promise<Lineup> =>
      Lineup.read(this.#view.table, frame, { toward: attacks(state, team), formation, figuresPerSide, linemen });
    let lineup = await readAs(possession, next === 'kickoff' ? 'kickoff' : 'scrimmage');
    this.offense = possession;
    const { isSet, looksLike, offense, defense } = lineup.formation;
    const bothTeams = Math.abs(offense + defense - 2 * figuresPerSide) <= MISSING_FIGURES;
    const asDue = isSet && (next !== 'kickoff' || declared === 'onside');
    const mayBeOther = orElse && !this.vouched && !asDue && bothTeams && looksLike === 'scrimmage';
    const others = next === 'kickoff' ? [opponent(possession), possession] : [opponent(possession)];
    for (const team of mayBeOther ? others : []) {
      const other = await readAs(team, 'scrimmage');
      if (!other.formation.isSet) continue;
      [lineup, this.offense] = [other, team];
      break;
    }
    for (const { place, side, role } of this.#corrections) {
      const figure = at(lineup.figures, place);
      if (figure) lineup.correct(figure.id, side, role);
    }
    this.lineup = lineup;
    this.handling = new Handling(lineup.figures);
    this.stale = false;
    return lineup;
  }

  correct(id: number, side: Side, role: Role): void {
    const figure = this.lineup?.figures.find((each) => each.id === id);
    if (!figure) return;
    this.#corrections.push({ place: figure.centre, side, role });
    this.lineup?.correct(id, side, role);
  }

  nameCarrier(id: number): void {
    this.#carrier = this.lineup?.figures.find((each) => each.id === id)?.centre;
  }
}
