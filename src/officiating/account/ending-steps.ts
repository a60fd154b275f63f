// The ways that a play may have ended, when the teams line up again and nothing that was seen has ended it.
import type { Field } from '../../calibration/table.ts';
import { attacks, carryingTeam, choices, type GameState, inField, placeText } from '../../rules/index.ts';
import type { Answer } from '../call.ts';
import { isKickoff, type LineUp, lineOf } from '../teams/line-up.ts';
import { after, COST, type Step } from './step.ts';

const QUESTION = 'The teams lined up again before the play was seen to end. How did it end?';
/** Every try is snapped from within this many yards of the goal line (PAT-3). */
const TRY_YARDS = 12;

export function endingSteps(state: GameState, steps: readonly Step[], lineUp: LineUp, field: Field): Step[] {
  const stage = state.play?.stage;
  if (!stage) return [];
  const decided = choices(state)
    .filter(({ group, blanks }) => group === 'decision' && blanks.length === 0)
    .map(({ label, event }): Step => ({ cost: COST.unlikely, answer: { label, events: [event] }, question: QUESTION }));
  // A good try and a failed one lead to the same kickoff, so the line-up cannot bear out a doubtful miss.
  if (stage.is === 'pass' && state.next === 'try' && steps.some(({ call }) => call?.doubt))
    return decided.map((step) => ({ ...step, guessedAmong: [CAUGHT_FOR_A_SCORE] }));
  if ('missed' in stage || stage.is === 'toss') return decided;

  const allowed = guessesAt(state, lineUp, field).filter(({ answer }) => after(state, answer.events));
  const answers = allowed.map(({ answer }) => answer);
  return [
    ...decided,
    ...allowed.map((step) => ({
      ...step,
      question: QUESTION,
      guessedAmong: answers.filter((other) => other !== step.answer),
    })),
  ];
}

/** How a carry may have ended unseen. Where two lead to the same line-up, the one that assumes less is cheaper. */
function guessesAt(state: GameState, lineUp: LineUp, field: Field): Step[] {
  // The front of a formation is the same line whichever team has the ball, to within the neutral zone.
  const line = lineOf(lineUp.readings[attacks(state)], field);
  const goal = carryingTeam(state) === state.possession ? 'far' : 'own';
  const downAt = (x: number): Answer['events'] => [{ type: 'run', to: inField(x), ends: 'tackle' }];
  const answers: Answer[] = [{ label: 'No play', events: [{ type: 'no-play' }] }];
  if (state.play?.stage.is === 'scrimmage') answers.push({ label: 'An incomplete pass', events: INCOMPLETE });
  if (!isKickoff(lineUp)) answers.push({ label: `Down at ${placeText(state, inField(line))}`, events: downAt(line) });
  else if (state.next === 'try') answers.push({ label: 'The try failed', events: downAt(state.ballOn) });
  if (isKickoff(lineUp) || Math.abs(line - (goal === 'far' ? 100 : 0)) < TRY_YARDS)
    answers.push({ label: 'Touchdown', events: [{ type: 'run', to: { zone: 'end-zone', goal }, ends: 'untouched' }] });
  return answers.map((answer, rank) => ({ answer, cost: COST.unseen + (rank - 2) * COST.lessLikely }));
}

const INCOMPLETE: Answer['events'] = [{ type: 'throw', path: [], unclear: true }, { type: 'give-up' }];

const CAUGHT_FOR_A_SCORE: Answer = {
  label: 'The table ruled it caught in the end zone',
  events: [{ type: 'throw', path: [{ hit: 'skill', at: { zone: 'end-zone', goal: 'far' } }] }],
};
