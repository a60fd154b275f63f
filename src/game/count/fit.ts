// Whether an entry still means what it meant when it was made.
import type { GameEvent, GameState, Team } from '../../rules/index.ts';
import { isInterlude, looksBack } from '../event-kinds.ts';
import type { StoredEntry } from '../log-format.ts';
import type { Play } from '../play.ts';
import { isSamePosition, ruleOn } from './seam.ts';

export const givenBy = (state: GameState): StoredEntry['given'] => ({
  offense: state.possession,
  next: state.next,
  inPlay: state.play !== null,
});

export const isAsGiven = ({ given }: StoredEntry, { possession, next }: GameState): boolean =>
  !given || (given.offense === possession && given.next === next);

/** What may be due once time has run out. Which of them it is depends on the score. */
const AFTER_LAST_PLAY: readonly string[] = ['final', 'toss', 'last-chance'];

const DUE_TEXTS = new Map([
  ['toss-choice', 'the choice after the toss'],
  ['end-choice', 'the choice of ends'],
  ['last-chance', 'a last chance'],
  ['final', 'the end of the game'],
]);
const dueText = (next: string): string => DUE_TEXTS.get(next) ?? `a ${next}`;

/** Why an entry's events would now mean something else. `begun` says that the play has had an action. */
export function changedSince(entry: StoredEntry, state: GameState, begun: boolean): string | undefined {
  const { given, events } = entry;
  if (!given || events.length === 0 || isInterlude(events)) return undefined;
  const { names, possession, next } = state;
  // A foul on a period's last play is still about that play, whatever a corrected score now makes of the period's end.
  const endedPeriod = [next, given.next].some((due) => AFTER_LAST_PLAY.includes(due));
  if (begun && endedPeriod && events.every(looksBack)) return undefined;
  if (next === 'final' && given.next !== 'final') return 'The game now ends before this.';
  if (given.inPlay && begun && !state.play) return 'The play now ends before this.';
  if (isAsGiven(entry, state)) return undefined;
  return `It was ${dueText(given.next)} for ${names[given.offense]}, but ${dueText(next)} for ${names[possession]} is now due.`;
}

/** Whether a play holds a touchdown of the team's that no foul erased. */
export const hasTouchdown = (play: Play | undefined, team: Team): boolean =>
  play?.rulings.findLast(({ kind }) => kind === 'touchdown' || kind === 'erased')?.team === team;

/** Whether an entry is part of a try whose touchdown a correction took away, and did not merely set aside. */
export function lacksTouchdown({ given }: StoredEntry, earlier: readonly Play[]): boolean {
  if (given?.next !== 'try') return false;
  const since = earlier.slice(
    Math.max(
      0,
      earlier.findLastIndex(({ number, rulings }) => number && rulings.length > 0),
    ),
  );
  const isSetAside = ({ entries }: Play): boolean => entries.some(({ setAside, lapsed }) => setAside && !lapsed);
  return !since.some((play) => play.before.quarter > 4 || isSetAside(play) || hasTouchdown(play, given.offense));
}

/** Figures are set down by eye, so a line-up this near to the spot is no disagreement. */
const SAME_SPOT_YARDS = 1;

function changesNothing(before: GameState, after: GameState): boolean {
  const yardsApart = (a: number | 'goal', b: number | 'goal'): number =>
    a === b ? 0 : Math.abs(Number(a) - Number(b));
  const isNear = (['ballOn', 'lineToGain'] as const).every(
    (line) => yardsApart(before[line], after[line]) <= SAME_SPOT_YARDS,
  );
  return isNear && isSamePosition(before, { ...after, ballOn: before.ballOn, lineToGain: before.lineToGain });
}

/** Whether none of a question's answers can be given any more, or none would move the game. */
export function isPointless(entry: StoredEntry, state: GameState, begun: boolean): boolean {
  const answers = entry.question?.answers.flatMap(({ events }) => (events.length > 0 ? [[...events]] : [])) ?? [];
  const matters = (events: GameEvent[]): boolean => {
    const outcome = ruleOn(state, events);
    if (!outcome.ok || changedSince({ ...entry, events }, state, begun)) return false;
    const onlyMovesBall = events.every(
      (event) => event.type === 'spot' || (event.type === 'situation' && !event.score),
    );
    return !onlyMovesBall || !changesNothing(state, outcome.state);
  };
  return answers.length > 0 && !answers.some(matters);
}
