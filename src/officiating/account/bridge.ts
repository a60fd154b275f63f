// From how the game stands between plays to how the teams have lined up: the tosses, choices and ends of periods that
// the table made without a word to the referee. When nothing leads there, the game follows the teams, and asks.
import type { Field } from '../../calibration/table.ts';
import { maxBy } from '../../maths/statistics.ts';
import {
  attacks,
  awaited,
  choices,
  type Direction,
  describeState,
  type GameEvent,
  type GameState,
  inField,
  opposite,
  placeText,
  type Team,
} from '../../rules/index.ts';
import { isKickedTry } from '../../rules/tries.ts';
import type { Offer } from '../report.ts';
import { isKickoff, type Kits, type LineUp, leaningToward, lineOf, teamOf } from '../teams/line-up.ts';
import { after, COST, type Step } from './step.ts';

export interface Checkpoint {
  readonly lineUp: LineUp;
  readonly field: Field;
  readonly kits: Kits | undefined;
}

export interface Bridge {
  readonly cost: number;
  readonly steps: readonly Step[];
  /** The game as the teams have lined up for it. */
  readonly state: GameState;
  /** Set when the last step is no decision of the table's, but a way to follow the teams. */
  readonly offer?: Offer;
  /** How far the teams stand from the game's spot. */
  readonly offYards?: number;
}

/** One standard deviation of a line-up from the true spot: figures are set down by eye. */
const BY_EYE_YARDS = 0.6;
const FREEDOM = 6;
/** Beyond this, the teams and the game disagree about the spot. */
const OFF_SPOT_YARDS = 2.5;
/** What it costs to take the wrong team for the offense, when the way that they stand is plain. */
const WRONG_WAY_COST = 12;
/** A toss, its winner's choice and the loser's end are the most that can be owed at once. */
const MOST_DECISIONS = 3;
const DECIDED = 'What was decided before this play?';

/** The cheapest way. With none at all, as when the game is over, the game stays as it is. */
export function bridgeTo(state: GameState, checkpoint: Checkpoint): Bridge {
  const start: Bridge = { cost: 0, steps: [], state };
  const decided = [start, ...periodEnds(start)].flatMap((bridge) => decisions(bridge, MOST_DECISIONS));
  const ways = [
    ...decided.flatMap((bridge) => arrive(bridge, checkpoint)),
    ...(state.next === 'final' ? [] : (['left', 'right'] as const).flatMap((end) => follow(state, end, checkpoint))),
  ];
  return maxBy(ways, ({ cost }) => -cost) ?? { ...start, cost: COST.lost };
}

function extend(bridge: Bridge, step: Step): Bridge[] {
  const state = after(bridge.state, step.answer.events);
  return state ? [{ cost: bridge.cost + step.cost, steps: [...bridge.steps, step], state }] : [];
}

/** The referee's clock is only an estimate of the table's, so a period may end early by it, or late. */
function periodEnds(start: Bridge): Bridge[] {
  const { quarter, homeAttacks } = start.state;
  const turned: GameEvent = { type: 'scoreboard', homeAttacks: opposite(homeAttacks) };
  const unturned: Step = {
    cost: COST.unseen,
    answer: { label: 'The teams are playing the other way', events: [turned] },
    question: 'The teams lined up at the wrong ends, going by the scoreboard.',
    guessedAmong: [],
  };
  const ended = (of: 'quarter' | 'half', cost: number): Step => ({
    cost,
    answer: { label: `The ${of} is over`, events: [{ type: 'end', of }] },
  });
  const steps = [
    unturned,
    ended('quarter', COST.overruled),
    ...(quarter === 1 ? [ended('half', COST.unseen + 3)] : []),
  ];
  return steps.flatMap((step) => extend(start, step));
}

/** Every way through the choices that are owed, or open, to a state in which the ball can be put in play. */
function decisions(bridge: Bridge, most: number): Bridge[] {
  const due = awaited(bridge.state);
  const isReady = due === 'snap' || due === 'kickoff';
  if (most === 0 || due === 'snap') return isReady ? [bridge] : [];
  // ON-1: an onside kick is always declared, so it is never inferred.
  const open = choices(bridge.state).filter(
    ({ group, event }) => group === 'decision' || (event.type === 'declare' && event.play === 'fourth-and-15'),
  );
  const answers = open.map(({ label, event }) => ({ label, events: [event] }));
  const onward = answers.flatMap((answer) => {
    // A line-up shows what a try is for, and who kicks. It cannot show who won a toss.
    const isShown = answer.events[0]!.type !== 'toss';
    const guess = isShown ? {} : { question: DECIDED, guessedAmong: answers.filter((other) => other !== answer) };
    return extend(bridge, { cost: isReady ? COST.unusual : 0, answer, ...guess });
  });
  return [...(isReady ? [bridge] : []), ...onward.flatMap((next) => decisions(next, most - 1))];
}

const wayCost = ({ lineUp, field }: Checkpoint, toward: Direction): number =>
  WRONG_WAY_COST * Math.max(0, -leaningToward(lineUp, toward, field));

/** The bridge with the cost of its misfit, if it leads to this kind of line-up with this team on offense. */
function arrive(bridge: Bridge, checkpoint: Checkpoint): Bridge[] {
  const { lineUp, field, kits } = checkpoint;
  const { state } = bridge;
  if (state.declared === 'onside') return [bridge];
  const toward = attacks(state);
  const formation = lineUp.readings[toward];
  const team = teamOf(formation, kits);
  const isBlind = team === undefined && bridge.steps.some(({ answer }) => answer.events[0]?.type === 'scoreboard');
  if ((state.next === 'kickoff') !== isKickoff(lineUp) || (team ?? state.possession) !== state.possession || isBlind)
    return [];
  // HOUSE-6: a kicked try may be snapped from the same line as another, but has a kicker in the line-up.
  const isOddTry = state.next === 'try' && isKickedTry(state) !== lineUp.pieces.some(({ kind }) => kind === 'passer');
  const cost = bridge.cost + wayCost(checkpoint, toward) + (isOddTry ? COST.unlikely : 0);
  const ballOn = lineOf(formation, field);
  const offYards = state.next === 'kickoff' ? 0 : Math.abs(ballOn - state.ballOn);
  if (offYards <= OFF_SPOT_YARDS) return [{ ...bridge, cost: cost + misfit(offYards), offYards }];
  const label = `Follow the teams to ${placeText(state, inField(ballOn))}`;
  return following(
    { ...bridge, cost },
    { label, events: [{ type: 'spot', ballOn }] },
    COST.unexplained + 1,
    state.possession,
    ballOn,
  );
}

/** Student's t, whose tails allow for players who misjudge a spot now and then. */
const misfit = (yards: number): number => ((FREEDOM + 1) / 2) * Math.log(1 + (yards / BY_EYE_YARDS) ** 2 / FREEDOM);

/** The game set to what the line-up shows, with the offense attacking `toward`. */
function follow(state: GameState, toward: Direction, checkpoint: Checkpoint): Bridge[] {
  const { lineUp, field, kits } = checkpoint;
  const formation = lineUp.readings[toward];
  const possession = teamOf(formation, kits) ?? (state.homeAttacks === toward ? 'home' : 'away');
  const homeAttacks = possession === 'home' ? toward : opposite(toward);
  const sides = { possession, ...(homeAttacks !== state.homeAttacks && { homeAttacks }) };
  const ballOn = lineOf(formation, field);
  const name = state.names[possession];
  const answer = isKickoff(lineUp)
    ? { label: `${name} kicks off`, events: [{ type: 'situation', next: 'kickoff', ...sides } as const] }
    : {
        label: `First down for ${name} at ${placeText({ ...state, possession }, inField(ballOn))}`,
        events: [{ type: 'situation', next: 'down', ...sides, ballOn } as const],
      };
  const start = { cost: wayCost(checkpoint, toward), steps: [], state };
  return following(
    start,
    answer,
    COST.lost + (homeAttacks === state.homeAttacks ? 0 : 1),
    possession,
    isKickoff(lineUp) ? undefined : ballOn,
  );
}

function following(
  bridge: Bridge,
  answer: Step['answer'],
  cost: number,
  team: Team,
  ballOn: number | undefined,
): Bridge[] {
  const { state } = bridge;
  const where =
    ballOn === undefined ? 'to kick off' : `at ${placeText({ ...state, possession: team }, inField(ballOn))}`;
  const why = `${state.names[team]} lined up ${where}, but the scoreboard has ${describeState(state)}.`;
  const step = { cost, answer, question: why, guessedAmong: [{ label: 'The scoreboard is right', events: [] }] };
  return extend(bridge, step).map((followed) => ({ ...followed, offer: { why, ...answer } }));
}
