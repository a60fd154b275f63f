import { z } from 'zod';
import type { Journal } from '../journal/journal.ts';
import type { Format } from '../journal/lines.ts';
import { Refusal } from '../refusal.ts';
import type { Aide, MatchState, Topic } from './aide.ts';
import type { Answer, Line } from './answer.ts';
import { Dice } from './dice.ts';
import { readFields, type Typed } from './fields.ts';

const entrySchema = z.union([
  z.object({ names: z.object({ home: z.string(), away: z.string() }), seed: z.int() }),
  z.object({ topic: z.string(), typed: z.record(z.string(), z.string()), rolls: z.array(z.int().positive()) }),
]);

/** The first entry of a log names the teams and the seed. Each of the others is one question that was put. */
export type MatchEntry = z.infer<typeof entrySchema>;

export const logFormat = ({ name }: Aide): Format<MatchEntry> => ({
  name: `refn ${name} match`,
  version: 1,
  value: entrySchema,
});

export interface Reply {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly facts: Readonly<Record<string, unknown>>;
}

export const knownTo = (topic: Topic<MatchState>, state: MatchState): Typed =>
  Object.fromEntries(
    Object.entries(topic.known?.(state) ?? {}).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, `${value}`]],
    ),
  );

const inputOf = (topic: Topic<MatchState>, state: MatchState, typed: Typed) =>
  readFields(topic.fields, { ...knownTo(topic, state), ...typed }, state.names);

/** A match as its log now stands. Its state is worked out afresh from the entries, so undo needs no help. */
export class Match implements Disposable {
  readonly aide: Aide;
  readonly id: string;
  readonly journal: Journal<MatchEntry>;

  constructor(aide: Aide, id: string, journal: Journal<MatchEntry>) {
    this.aide = aide;
    this.id = id;
    this.journal = journal;
  }

  replay(): { state: MatchState; seed: number; replies: Reply[]; rollsUsed: number } {
    const [first, ...entries] = this.journal.items.map(({ value }) => value);
    if (!first || !('seed' in first))
      throw new Refusal(`The log of match ${this.id} has lost its first entry. Start a new match.`);
    let state = this.aide.start(first.names);
    let rollsUsed = 0;
    const replies: Reply[] = [];
    for (const entry of entries.filter((entry) => 'topic' in entry)) {
      const answer = this.#answer(state, entry.topic, entry.typed, Dice.logged(entry.rolls));
      state = answer.state ?? state;
      rollsUsed += entry.rolls.length;
      replies.push(answer.reply);
    }
    return { state, seed: first.seed, replies, rollsUsed };
  }

  /**
   * Answers a question. It is logged, before this returns, if it changed the match or rolled a die. One that looks
   * mistaken is `doubted` instead, unless it is given `anyway`.
   */
  consult(name: string, typed: Typed, { anyway = false } = {}): Reply & { logged: boolean; doubted?: true } {
    const { state, seed, rollsUsed } = this.replay();
    const topic = this.#topic(name);
    const filled = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim() !== ''));
    const input = inputOf(topic, state, filled);
    const given = { ...filled, ...topic.spelledOut?.(state, input) };
    const dice = Dice.seeded(seed, rollsUsed);
    const answer = this.#answer(state, name, given, dice);
    const doubt = anyway ? undefined : topic.doubt?.(state, input);
    if (doubt) return { title: topic.title, lines: [doubt], facts: {}, logged: false, doubted: true };
    const logged = (answer.state !== undefined || dice.rolled.length > 0) && !topic.isQuestion?.(input);
    if (logged) this.journal.append({ topic: name, typed: given, rolls: dice.rolled });
    return { ...answer.reply, logged };
  }

  /** The entries that the next match should start with. */
  get carriedOver(): MatchEntry[] {
    const entries = this.journal.items.map(({ value }) => value).filter((entry) => 'topic' in entry);
    return entries.filter(({ topic }) => this.#topic(topic).carriesOver);
  }

  [Symbol.dispose](): void {
    this.journal.close();
  }

  #topic(name: string): Topic<MatchState> {
    const topic = this.aide.topics.find((topic) => topic.name === name);
    if (!topic) throw new Refusal(`The ${this.aide.title} aide has no topic called ${name}.`);
    return topic;
  }

  #answer(
    state: MatchState,
    name: string,
    typed: Typed,
    dice: Dice,
  ): Pick<Answer<MatchState>, 'state'> & { reply: Reply } {
    const topic = this.#topic(name);
    const { lines, facts = {}, state: after } = topic.answer(state, inputOf(topic, state, typed), dice);
    return { state: after, reply: { title: topic.title, lines, facts } };
  }
}
