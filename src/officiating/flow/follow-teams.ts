// Where the teams line up tells what the camera missed or was never told. None of it is a ruling: each is a question.
import type { Field } from '../../calibration/table.ts';
import { mmPerYard } from '../../calibration/units.ts';
import {
  awaited,
  carryingTeam,
  choices,
  fromLeft,
  type GameState,
  inField,
  opponent,
  placeText,
} from '../../rules/index.ts';
import { applyAll, betweenPlays } from '../../rules/sequence.ts';
import type { Formation } from '../../vision/bases/formation.ts';
import type { Answer } from '../call.ts';
import type { Scoresheet } from './scoresheet.ts';

/** Figures are set down by eye. Beyond this, the teams and the game disagree about the spot. */
const OFF_SPOT_YARDS = 2;
/** A toss, its winner's choice and the loser's end are the most that can be owed at once. */
const MOST_DECISIONS = 3;

/** Where the teams lined up, in yards from the goal line of the team that has the ball in `state`. */
export function lineOf(state: GameState, formation: Formation, field: Field): number {
  const yards = fromLeft(state, formation.lineMm / mmPerYard(field));
  return Math.min(99, Math.max(1, Math.round(10 * yards) / 10));
}

/** The play that the teams will line up for next, as far as can be told without asking. */
export const upcoming = (state: GameState): GameState => betweenPlays(state);

/** How far a formation is from the one that `state` calls for, in yards. A kickoff's rows never move (KO-4). */
export function misfit(state: GameState, formation: Formation, field: Field): number {
  if (state.next === 'kickoff' && state.declared === 'onside') return 0;
  if ((state.next === 'kickoff') !== (formation.looksLike === 'kickoff')) return Infinity;
  return state.next === 'kickoff' ? 0 : Math.abs(lineOf(state, formation, field) - state.ballOn);
}

export const fits = (state: GameState, formation: Formation, field: Field): boolean =>
  misfit(state, formation, field) <= OFF_SPOT_YARDS;

/** The offer to move the game to where the teams stand, if they are lined up for a snap somewhere else. */
export function offerToFollow(
  state: GameState,
  formation: Formation,
  field: Field,
): (Answer & { why: string }) | undefined {
  if (awaited(state) !== 'snap' || formation.looksLike === 'kickoff' || fits(state, formation, field)) return undefined;
  const ballOn = lineOf(state, formation, field);
  const [there, here] = [placeText(state, inField(ballOn)), placeText(state, inField(state.ballOn))];
  return {
    why: `The teams lined up at ${there}, but the ball is at ${here}.`,
    label: `Follow the teams to ${there}`,
    events: [{ type: 'spot', ballOn }],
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

/** A play is starting. Asks for whatever the game still lacks for it, going on with what fits the formation best. */
export function catchUp(sheet: Scoresheet, formation: Formation, field: Field): void {
  for (let asked = 0; asked < MOST_DECISIONS && awaited(sheet.state) === 'table'; asked++) {
    const { state } = sheet;
    const gap = ({ events }: Answer): number => {
      const outcome = applyAll(state, events);
      return outcome.ok ? Math.min(misfit(outcome.state, formation, field), 100) : Infinity;
    };
    const answers = choices(state)
      .filter(({ group }) => group === 'decision' || group === 'declare')
      .map(({ label, event }) => ({ label, events: [event] }))
      .sort((a, b) => gap(a) - gap(b));
    sheet.ask('What was decided before this play?', answers, { assumed: true });
  }
  const { state } = sheet;
  if (state.next === 'kickoff' && !fits(state, formation, field)) askWhoseBall(sheet, formation, field);
  const offer = offerToFollow(sheet.state, formation, field);
  if (!offer) return;
  // At the table the offer was on the screen before the snap, and was not taken.
  if (!sheet.unattended) sheet.note(offer.why);
  else sheet.ask(offer.why, [offer, { label: 'Keep the spot', events: [] }]);
}

function askWhoseBall(sheet: Scoresheet, formation: Formation, field: Field): void {
  const { state } = sheet;
  const receivers = opponent(state.possession);
  const ballOn = lineOf({ ...state, possession: receivers }, formation, field);
  const lastChance: Answer = { label: 'Fourth-and-15', events: [{ type: 'declare', play: 'fourth-and-15' }] };
  const taken: Answer = {
    label: `${state.names[receivers]} took over at ${placeText({ ...state, possession: receivers }, inField(ballOn))}`,
    events: [{ type: 'situation', next: 'down', possession: receivers, ballOn }],
  };
  const declared = sheet.after(lastChance.events);
  const answers = declared && fits(declared, formation, field) ? [lastChance, taken] : [taken, lastChance];
  sheet.ask('A kickoff was due, but the teams lined up for a snap. What happened?', answers, { assumed: true });
}
