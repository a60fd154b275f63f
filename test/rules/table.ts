// A short way to write plays, and to test a table of them. Home has the ball unless a row says otherwise.
import { expect, test } from 'vitest';
import {
  apply,
  attemptsLeft,
  awaited,
  describeState,
  eventSchema,
  inEndZone,
  inField,
  onStripe,
  prompts,
  stateAt,
  toGo,
} from '../../src/rules/index.ts';

export const [GOAL, OWN_GOAL] = [inEndZone('far'), inEndZone('own')];
export const [STRIPE, OWN_STRIPE] = [onStripe('far'), onStripe('own')];
const place = (at) => (typeof at === 'number' ? inField(at) : at);

const at = (next, { settings, score = [0, 0], ...more }) =>
  stateAt(
    { quarter: 2, clock: 100, possession: 'home', next, score: { home: score[0], away: score[1] }, ...more },
    settings,
  );
export const down = (down, toGo, ballOn, more = {}) => at('down', { down, toGo, ballOn, ...more });
export const kickoffDue = (more = {}) => at('kickoff', more);
export const tryDue = (more = {}) => at('try', more);

export const declare = (play) => ({ type: 'declare', play });
export const board = (seconds) => ({ type: 'board', seconds });
export const toss = (winner) => ({ type: 'toss', winner });
export const elect = (to) => ({ type: 'elect', to });
export const offside = (team, play = 'this') => ({ type: 'foul', play, offside: team });
export const noBall = (play = 'this') => ({ type: 'foul', play, noBall: true });
export const timeout = (team) => ({ type: 'timeout', team });

export const run = (to, ends = 'tackle', more = {}) => ({ type: 'run', to: place(to), ends, ...more });
export const scores = run(GOAL, 'untouched');
export const toppled = (to) => run(to, 'knocked-over');

export const hit = (hit, at, touching) => ({
  hit,
  ...(at !== undefined && { at: place(at) }),
  ...(touching && { touching }),
});
export const ground = (at) => hit('ground', at);
export const stops = (at) => ({ at: place(at) });
export const out = (at) => ({ at: place(at), out: true });

export const pass = (...path) => ({ type: 'throw', path });
export const miss = pass(ground());
export const fumble = (lostAt, end) => ({ type: 'fumble', lostAt: place(lostAt), end });
const kick = (kind) => (path, end) => ({ type: 'kick', kind, path, ...(end && { end }) });
export const [kickoff, punt, fieldGoal] = ['kickoff', 'punt', 'field-goal'].map(kick);

/** The outcome of some events, in terms that a row can state. Only the last of them may be refused. */
export function after(start, events) {
  let state = start;
  const rulings = [];
  for (const [index, event] of events.entries()) {
    const outcome = apply(state, eventSchema.parse(event));
    if (!outcome.ok && index < events.length - 1) throw new Error(`Event ${index} was refused: ${outcome.reason}`);
    if (!outcome.ok) return { refused: outcome.rules[0], reason: outcome.reason };
    state = outcome.state;
    rulings.push(...outcome.rulings);
  }
  return {
    ...state,
    state,
    rulings,
    is: describeState(state),
    score: [state.score.home, state.score.away],
    toGo: toGo(state),
    awaits: awaited(state),
    attempts: attemptsLeft(state),
    prompts: prompts(state)
      .map(({ text }) => text)
      .join(' '),
  };
}

export const including = (text) => expect.stringContaining(text);

/** Each row is [name, start, events, expected]. An expected string is what `describeState` says afterwards. */
export function plays(rows) {
  for (const [name, start, events, expected] of rows)
    test(name, () => {
      expect(after(start, events)).toMatchObject(
        typeof expected === 'string' ? { is: expected, play: null } : expected,
      );
    });
}
