// An account of a play is a list of steps, one for each thing that was seen. Its cost is the sum of theirs: the
// negative log of how likely it is, so that a difference of 3 is odds of 20 to 1.
import { applyAll, type GameEvent, type GameState } from '../../rules/index.ts';
import { minutesText } from '../../rules/words.ts';
import type { Answer, Call } from '../call.ts';

export const COST = {
  /** The second answer to a doubt. */
  lessLikely: 0.5,
  /** Nothing unusual, though something else was likelier. */
  unlikely: 1.5,
  /** Tables do this now and then: a hand-off, attempts given up. */
  unusual: 2,
  /** It happens, but a table would remark on it. */
  odd: 3,
  /** The table took another view from the camera's, or the clock was out. */
  overruled: 4,
  /** The camera missed something. */
  unseen: 7,
  /** Something plain happened, and the account has no place for it. */
  unexplained: 9,
  /** No account leads to the line-up at all. */
  lost: 13,
} as const;

/** A run of the board shorter than this may be a knock, or a switch tried. */
export const BLIP_SECONDS = 0.7;

/** One way to take one thing that was seen. */
export interface Step {
  readonly cost: number;
  /** What the rules are told with no need to ask, ahead of the answer: the seconds that the board ran. */
  readonly leadUp?: readonly GameEvent[];
  /** What happened, as it would be offered to the table. */
  readonly answer: Answer;
  /** The camera's call, sure or in doubt, if the step rests on one. */
  readonly call?: Call;
  /** What to ask if another account fits as well, and parts from this one here. */
  readonly question?: string;
  /** Nothing that was seen bears it out, so the table is asked whatever else fits. These are the other answers. */
  readonly guessedAmong?: readonly Answer[];
  readonly notes?: readonly string[];
  /** The figure who has the ball afterwards, or had it last. */
  readonly carrier?: number;
  /** The ball is dead, though the call may still be to come. */
  readonly whistle?: boolean;
  /** It names a carrier whom nothing but the outcome points to. */
  readonly isInferred?: boolean;
  /** It is a foul after which nothing in the play counts (PEN-9). */
  readonly erases?: boolean;
  /** The figure to ring in the picture. */
  readonly ringed?: number;
}

/** A step in which nothing happens that the rules know of. */
export const passOver = (cost: number, label: string, ...notes: string[]): Step => ({
  cost,
  answer: { label, events: [] },
  notes,
});

export const eventsIn = ({ leadUp = [], answer }: Step): GameEvent[] => [...leadUp, ...answer.events];

export function after(state: GameState, events: readonly GameEvent[]): GameState | undefined {
  const outcome = applyAll(state, events);
  return outcome.ok ? outcome.state : undefined;
}

/** A step for a sure call, or one for each answer to a doubtful call, the likeliest cheapest. */
export function stepsFor(call: Call, common: Omit<Step, 'answer' | 'call'>): Step[] {
  if (call.events.length > 0) return [{ ...common, call, answer: { label: call.seen, events: call.events } }];
  return call.answers.map((answer, rank) => ({
    ...common,
    cost: common.cost + (rank > 0 ? COST.lessLikely : 0),
    call,
    answer,
  }));
}

export const timeText = (time: number): string => minutesText(Math.floor(time));
