// Shorthand for what happens at the table.
import { Game } from '../../src/game/game.ts';
import { inEndZone, inField } from '../../src/rules/index.ts';

export const board = (seconds) => ({ type: 'board', seconds });
export const tackled = (x, who = {}) => ({ type: 'run', to: inField(x), ends: 'tackle', ...who });
export const scores = (who = {}) => ({ type: 'run', to: inEndZone('far'), ends: 'untouched', ...who });
export const miss = { type: 'throw', path: [] };
export const hits = (hit, x, more = {}) => ({ type: 'throw', path: [{ hit, at: inField(x), ...more }] });
export const touchback = { type: 'kick', kind: 'kickoff', path: [{ hit: 'goal-line' }] };
export const punt = (x) => ({ type: 'kick', kind: 'punt', path: [], end: { at: inField(x) } });
export const situation = (more = {}) => ({ type: 'situation', next: 'down', possession: 'home', ballOn: 30, ...more });

/** Home's first down at its 30, in a game that is not saved, and then each step entered by hand. */
export function gameAfter(...steps) {
  const game = Game.inMemory();
  for (const step of [situation(), ...steps]) game.enter([step].flat());
  return game;
}

const EVIDENCE = { figures: [], involved: [], ball: [], contacts: [], rivals: [] };
const at = (frame) => ({ frame, time: frame / 60 });

export const callOf = (frame, play, call, events, more = {}) => ({
  ...{ play, call, events, ...at(frame), doubt: null, straddle: false },
  ...{ seen: `Saw ${call}`, answers: [], evidence: EVIDENCE, ...more },
});

/** The referee's reports. */
export const says = {
  events: (frame, ...events) => ({ kind: 'events', ...at(frame), events }),
  call: (frame, ...call) => ({ kind: 'call', ...at(frame), call: callOf(frame, ...call) }),
  over: (from, frame) => ({ kind: 'play-over', ...at(frame), from: at(from) }),
  question: (frame, assumed, ...answers) => ({
    kind: 'question',
    ...at(frame),
    question: { text: 'Where?', assumed, answers: answers.map((event, n) => ({ label: `No. ${n}`, events: [event] })) },
  }),
};

export const standing = ({ state }) => `${state.possession} ${state.down} at ${state.ballOn}`;
