// Questions are written much as they are typed: 'kick team=home line=40', with _ for a space inside a value.
import { expect, test } from 'vitest';
import { cite } from '../../src/house-rules/answer.ts';
import { logFormat, Match } from '../../src/house-rules/match.ts';
import { Journal } from '../../src/journal/journal.ts';
import { Refusal } from '../../src/refusal.ts';

export const newMatch = (aide, seed = 1) =>
  new Match(aide, 'test', Journal.inMemory(logFormat(aide), [{ names: { home: 'Home', away: 'Away' }, seed }]));

export function put(match, question) {
  const [topic, ...pairs] = question.split(' ');
  const typed = pairs.map((pair) => pair.replaceAll('_', ' ').split('=')).map(([name, value = 'yes']) => [name, value]);
  const { anyway, ...given } = Object.fromEntries(typed);
  const { lines, facts, logged, doubted } = match.consult(topic, given, { anyway: Boolean(anyway) });
  expect(lines.filter(({ rules }) => rules.length === 0)).toEqual([]);
  return { ...facts, logged, doubted, said: lines.map(cite).join(' '), asks: lines.some(({ asks }) => asks) };
}

/** The answer to the last question. Only that one may be refused, and then it must leave the log alone. */
export function after(aide, questions, seed) {
  const match = newMatch(aide, seed);
  for (const question of questions.slice(0, -1)) put(match, question);
  const logged = match.journal.entries.length;
  try {
    return put(match, questions.at(-1));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(match.journal.entries.length).toBe(logged);
    return { refused: error.message };
  }
}

export const says = (text) => ({ said: expect.stringContaining(text) });
export const asks = (text) => ({ ...says(text), asks: true });
export const refused = (rule) => ({ refused: expect.stringMatching(new RegExp(`${rule}\\b`)) });

/** Each row is [name, questions, what the last answer holds]. */
export function answers(aide, rows) {
  for (const [name, questions, expected] of rows)
    test(name, () => {
      expect(after(aide, [questions].flat())).toMatchObject(expected);
    });
}
