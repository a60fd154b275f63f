// Where the teams line up tells what the camera missed or was never told. None of it is a ruling: each is a question.
import type { Field } from '../../calibration/table.ts';
import { mmPerYard } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import {
  awaited,
  carryingTeam,
  choices,
  describeState,
  fromLeft,
  type GameState,
  inField,
  placeText,
  type Team,
} from '../../rules/index.ts';
import { betweenPlays } from '../../rules/sequence.ts';
import type { Formation } from '../../vision/bases/formation.ts';
import type { Answer } from '../call.ts';
import type { Offer } from '../report.ts';
import type { Scoresheet } from './scoresheet.ts';

/** Figures are set down by eye. Beyond this, the teams and the game disagree about the spot. */
const OFF_SPOT_YARDS = 2;
/** A toss, its winner's choice and the loser's end are the most that can be owed at once. */
const MOST_DECISIONS = 3;
const FIELD_YARDS = 100;

/** Where the teams lined up, in yards from the goal line of the team that has the ball in `state`. */
export function lineOf(state: GameState, formation: Formation, field: Field): number {
  const yards = fromLeft(state, formation.lineMm / mmPerYard(field));
  return clamp(Math.round(10 * yards) / 10, 1, FIELD_YARDS - 1);
}

/** The play that the teams will line up for next, as far as can be told without asking. */
export const upcoming = (state: GameState): GameState => betweenPlays(state);

/** How far a formation is from the one that `state` calls for, in yards. A kickoff's rows never move (KO-4). */
function misfit(state: GameState, formation: Formation, field: Field): number {
  if (state.next === 'kickoff' && state.declared === 'onside') return 0;
  if ((state.next === 'kickoff') !== (formation.looksLike === 'kickoff')) return Infinity;
  return state.next === 'kickoff' ? 0 : Math.abs(lineOf(state, formation, field) - state.ballOn);
}

const fits = (state: GameState, formation: Formation, field: Field): boolean =>
  misfit(state, formation, field) <= OFF_SPOT_YARDS;

/** The offer to bring the game to the teams, if `offense` is lined up for a snap that the game does not expect. */
export function offerToFollow(state: GameState, formation: Formation, field: Field, offense: Team): Offer | undefined {
  const hasBall = offense === state.possession && awaited(state) === 'snap';
  const asDue = offense === state.possession && fits(state, formation, field);
  if (asDue || formation.looksLike === 'kickoff' || !['snap', 'kickoff'].includes(awaited(state))) return undefined;
  const theirs = { ...state, possession: offense };
  const ballOn = lineOf(theirs, formation, field);
  const there = placeText(theirs, inField(ballOn));
  return {
    why: `${state.names[offense]} lined up at ${there}, but the game has ${describeState(state)}.`,
    label: hasBall ? `Follow the teams to ${there}` : `First down for ${state.names[offense]} at ${there}`,
    events: [hasBall ? { type: 'spot', ballOn } : { type: 'situation', next: 'down', possession: offense, ballOn }],
  };
}

/** The ways a play may have ended unseen, likeliest first. `formation` is the next one. */
export function unseenEndings(state: GameState, formation: Formation, field: Field): Answer[] {
  const noPlay: Answer = { label: 'No play', events: [{ type: 'no-play' }] };
  const stage = state.play?.stage;
  if (stage && 'missed' in stage)
    return [{ label: 'The other attempts were given up', events: [{ type: 'give-up' }] }, noPlay];
  if (formation.looksLike === 'kickoff') {
    const goal = carryingTeam(state) === state.possession ? 'far' : 'own';
    return [
      { label: 'Touchdown', events: [{ type: 'run', to: { zone: 'end-zone', goal }, ends: 'untouched' }] },
      noPlay,
    ];
  }
  // The front of a formation is the same line whichever team has the ball, to within the neutral zone.
  const to = inField(lineOf(state, formation, field));
  const down: Answer = { label: `Down at ${placeText(state, to)}`, events: [{ type: 'run', to, ends: 'tackle' }] };
  return stage?.is === 'scrimmage' && fits(state, formation, field) ? [noPlay, down] : [down, noPlay];
}

/** `offense` is snapping. Asks for whatever the game still lacks, going on with what fits the formation best. */
export function catchUp(sheet: Scoresheet, formation: Formation, field: Field, offense: Team): void {
  const gap = ({ events }: Answer): number => {
    const after = sheet.after(events);
    return after?.possession === offense ? Math.min(misfit(after, formation, field), FIELD_YARDS) : 2 * FIELD_YARDS;
  };
  const decisions = (): Answer[] =>
    choices(sheet.state)
      .filter(({ group }) => group === 'decision' || group === 'declare')
      .map(({ label, event }) => ({ label, events: [event] }))
      .sort((a, b) => gap(a) - gap(b));
  // A snap where a kickoff is due may be the fourth-and-15 (ON-11).
  const owed = (): boolean =>
    awaited(sheet.state) === 'table' ||
    (awaited(sheet.state) === 'kickoff' &&
      decisions().some((each) => sheet.after(each.events)?.next === 'down' && gap(each) <= OFF_SPOT_YARDS));
  for (let asked = 0; asked < MOST_DECISIONS && owed(); asked++) {
    const answers = decisions().filter((each) => sheet.after(each.events)?.declared !== 'onside');
    sheet.ask('What was decided before this play?', answers, { assumed: true });
  }
  const offer = offerToFollow(sheet.state, formation, field, offense);
  if (!offer) return;
  const { why, ...follow } = offer;
  // At the table the offer was on the screen before the snap. A spot may be left as it is; a possession cannot.
  if (!sheet.unattended && follow.events[0]?.type === 'spot') sheet.note(why);
  else sheet.ask(why, [follow, { label: 'The game is right', events: [] }], { assumed: true });
}
