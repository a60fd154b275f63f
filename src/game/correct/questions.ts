// What the camera left to the players, and taking its word for all of it.
import { Refusal } from '../../refusal.ts';
import { resultItem } from '../count/result.ts';
import { ruleOn } from '../count/seam.ts';
import { madeWithin, personEntry, stateWithin } from '../entries.ts';
import type { Game } from '../game.ts';
import type { StoredEntry } from '../log-format.ts';
import { type Entry, type GameRecord, isUnsettled } from '../play.ts';
import { storedEntry } from './rewrite.ts';

export interface OpenQuestion {
  readonly entry: number;
  readonly playId: number;
  /** The play's number. An interlude has none. */
  readonly play: number | null;
  readonly frame?: number;
  readonly text: string;
  /** What accepting it would settle on. */
  readonly likeliest: string;
}

/** Every open question and doubtful call, in the order of play. */
export const openQuestions = ({ plays }: GameRecord): OpenQuestion[] =>
  plays.flatMap(({ id, number, entries }) =>
    entries.filter(isUnsettled).map(({ id: entry, question, call, moment, rulings }) => ({
      ...{ entry, playId: id, play: number, frame: call?.frame ?? moment?.frame },
      text: question?.text ?? call!.seen,
      likeliest: question
        ? (question.answers[0]?.label ?? 'No change')
        : (rulings[0]?.text.replace(/\.$/, '') ?? call!.call),
    })),
  );

/** A doubtful call stands, and a question takes the first answer that the rules allow. */
function accepted(game: Game, { id, question }: Entry): StoredEntry {
  if (!question) return { ...storedEntry(game, id), accepted: true, amends: true };
  const play = game.playOf(id);
  const answer = question.answers.find(({ events }) => ruleOn(stateWithin(play, id), events, play.seam).ok);
  return madeWithin(play, personEntry(answer?.events ?? []), id);
}

/** Settles open questions and doubts as the camera had them, as one step: those named, or all. Returns how many. */
export function acceptQuestions(game: Game, entryIds?: readonly number[]): number {
  const draft = game.draft('stand');
  const open = (): Entry[] =>
    draft.plays.flatMap(({ entries }) =>
      entries.filter((entry) => isUnsettled(entry) && (entryIds?.includes(entry.id) ?? true)),
    );
  const settle = (entries: readonly Entry[]): void =>
    void draft.correct(entries.map((entry) => ({ replace: entry.id, value: accepted(draft, entry) })));
  const count = open().length;
  // Most count already, and change nothing. Each of the others moves the game for those after it.
  const counting = open().filter(({ question, setAside }) => !question || (question.assumed && !setAside));
  if (counting.length > 0) settle(counting);
  for (let [waiting] = open(); waiting; [waiting] = open()) settle([waiting]);
  game.adopt(draft);
  return count;
}

/** The players take the result as the corrections have left it. */
export function acceptResult(game: Game): void {
  if (!game.resultFlag) throw new Refusal('No correction has put this game’s result in question.');
  game.correct([{ remove: resultItem(game.count)!.id }]);
}
