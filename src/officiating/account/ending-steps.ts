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

  // The front of a formation is the same line whichever team has the ball, to within the neutral zone.
  const line = lineOf(lineUp.readings[attacks(state)], field);
  const to = inField(line);
  const goal = carryingTeam(state) === state.possession ? 'far' : 'own';
  const mayHaveScored = isKickoff(lineUp) || Math.abs(line - (goal === 'far' ? 100 : 0)) < TRY_YARDS;
  const guesses: [Answer | false, number][] = [
    [{ label: 'No play', events: [{ type: 'no-play' }] }, COST.unseen - 1],
    [stage.is === 'scrimmage' && { label: 'An incomplete pass', events: INCOMPLETE }, COST.unseen - 0.5],
    [
      !isKickoff(lineUp) && { label: `Down at ${placeText(state, to)}`, events: [{ type: 'run', to, ends: 'tackle' }] },
      COST.unseen,
    ],
    [
      isKickoff(lineUp) &&
        state.next === 'try' && {
          label: 'The try failed',
          events: [{ type: 'run', to: inField(state.ballOn), ends: 'tackle' }],
        },
      COST.unseen,
    ],
    [
      mayHaveScored && {
        label: 'Touchdown',
        events: [{ type: 'run', to: { zone: 'end-zone', goal }, ends: 'untouched' }],
      },
      COST.unseen + 1,
    ],
  ];
  const allowed = guesses.flatMap(([answer, cost]) =>
    answer && after(state, answer.events) ? [{ answer, cost }] : [],
  );
  const guessed = allowed.map(({ answer, cost }) => ({
    cost,
    answer,
    question: QUESTION,
    guessedAmong: allowed.map((other) => other.answer).filter((other) => other !== answer),
  }));
  return [...decided, ...guessed];
}

const INCOMPLETE: Answer['events'] = [{ type: 'throw', path: [], unclear: true }, { type: 'give-up' }];

const CAUGHT_FOR_A_SCORE: Answer = {
  label: 'The table ruled it caught in the end zone',
  events: [{ type: 'throw', path: [{ hit: 'skill', at: { zone: 'end-zone', goal: 'far' } }] }],
};
