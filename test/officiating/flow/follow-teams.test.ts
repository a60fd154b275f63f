import { expect, test } from 'vitest';
import { catchUp, unseenEndings } from '../../../src/officiating/flow/follow-teams.ts';
import { Scoresheet } from '../../../src/officiating/flow/scoresheet.ts';
import { apply, stateAt } from '../../../src/rules/index.ts';

const field = { lengthMm: 1000 };
const linedUpAt = (yardsFromLeft, looksLike = 'scrimmage') => ({ isSet: true, looksLike, lineMm: 10 * yardsFromLeft });
const home = (situation) => stateAt({ possession: 'home', homeAttacks: 'right', ...situation });
const after = (state, ...events) => events.reduce((now, event) => apply(now, event).state, state);

function snap(state, formation, offense, unattended = true) {
  const sheet = new Scoresheet(state, unattended);
  catchUp(sheet, formation, field, offense);
  return { state: sheet.state, reports: sheet.drain() };
}

test('teams within 2 yards of the spot raise nothing', () => {
  expect(snap(home({ next: 'down', ballOn: 40 }), linedUpAt(41.5), 'home').reports).toEqual([]);
});

test('at the table, a spot that the players kept is only remarked on', () => {
  const { state, reports } = snap(home({ next: 'down', ballOn: 40 }), linedUpAt(46), 'home', false);
  expect([state.ballOn, reports.map(({ kind }) => kind)]).toEqual([40, ['note']]);
});

test.each([
  [98, 1],
  [95, 2],
  [90, 3],
])('a try snapped from the %i is taken to be for %i, as a question', (line, tryValue) => {
  const { state, reports } = snap(home({ next: 'try' }), linedUpAt(line), 'home');
  expect(state.tryValue).toBe(tryValue);
  expect(reports).toMatchObject([{ kind: 'question', question: { assumed: true } }]);
});

test('the other team lining up with the ball is a question, and play goes on with them', () => {
  const { state, reports } = snap(home({ next: 'down', ballOn: 40, down: 4 }), linedUpAt(80), 'away');
  expect(state).toMatchObject({ possession: 'away', ballOn: 20, down: 1 });
  expect(reports.map(({ kind }) => kind)).toEqual(['question']);
});

test('ON-11: a snap from the 25 where a kickoff is due is the fourth-and-15, if it is allowed', () => {
  const behind = home({ next: 'kickoff', quarter: 4, score: { home: 10, away: 14 } });
  expect(snap(behind, linedUpAt(25), 'home').state).toMatchObject({ possession: 'home', down: 4, ballOn: 25 });
});

test("a fumble's toss is taken to have gone to the team that lines up with the ball", () => {
  const at = { zone: 'field', x: 44 };
  const loose = after(home({ next: 'down', ballOn: 40 }), { type: 'fumble', lostAt: at, end: { at } });
  expect(snap(loose, linedUpAt(44), 'away').state).toMatchObject({ possession: 'away', ballOn: 56 });
});

test.each([
  ['a pass with attempts left', [{ type: 'throw', path: [] }], linedUpAt(40), 'give-up'],
  ['a snap, with the teams back on the spot', [{ type: 'board', seconds: 2 }], linedUpAt(40), 'no-play'],
  ['a snap, with the teams farther on', [{ type: 'board', seconds: 2 }], linedUpAt(47), 'run'],
])('the likeliest unseen end of %s', (_, events, formation, type) => {
  const state = after(home({ next: 'down', ballOn: 40 }), ...events);
  expect(unseenEndings(state, formation, field)[0].events[0].type).toBe(type);
});
