import { expect, test } from 'vitest';
import { bridgeTo } from '../../../src/officiating/account/bridge.ts';
import { endingSteps } from '../../../src/officiating/account/ending-steps.ts';
import { isEntry } from '../../../src/officiating/report.ts';
import { readLineUp } from '../../../src/officiating/teams/line-up.ts';
import { Referee } from '../../../src/referee/referee.ts';
import { ScratchLog } from '../../../src/referee/scratch-log.ts';
import { applyAll, stateAt } from '../../../src/rules/index.ts';
import { scrimmage } from '../../generated/teams.ts';

const walls = { left: -100, right: 1100, top: -280, bottom: 280, errorMm: 1 };
const field = { lengthMm: 1000, widthMm: 500, stripeMm: 4, endZoneMm: 80, walls };
const home = (situation) => stateAt({ possession: 'home', homeAttacks: 'right', ...situation });
const after = (state, ...events) => applyAll(state, events).state;
const LOOKS = { home: [1, 0], away: [0, 1] };

/** `offense` lined up at a yard line counted from the left, attacking the right end unless `way` is -1. */
const linedUp = (yards, offense = 'home', way = offense === 'home' ? 1 : -1) =>
  scrimmage(10 * yards, way).map((figure) => ({
    ...figure,
    kind: 'player',
    look: LOOKS[(figure.side === 'offense') === (offense === 'home') ? 'home' : 'away'],
  }));

function snap(state, pieces, unattended = true) {
  const log = new ScratchLog(state);
  const referee = new Referee({ field, camera: {} }, log, { unattended });
  referee.observe({ kind: 'figures', pieces, props: [], frame: 0, time: 0 });
  referee.observe({ kind: 'board', on: true, frame: 1, time: 0.1 });
  return { state: log.state, reports: log.reports.filter((report) => isEntry(report) || report.kind === 'note') };
}

const checkpoint = (state, pieces) => ({ lineUp: readLineUp(pieces, field, state.settings), field, kits: LOOKS });

test('teams within 2 yards of the spot raise nothing', () => {
  expect(snap(home({ next: 'down', ballOn: 40 }), linedUp(41.5)).reports).toEqual([]);
});

test('at the table, a spot that the players kept is only remarked on', () => {
  const { state, reports } = snap(home({ next: 'down', ballOn: 40 }), linedUp(46), false);
  expect([state.ballOn, reports.map(({ kind }) => kind)]).toEqual([40, ['note']]);
});

test.each([
  [98, 1],
  [95, 2],
  [90, 3],
])('a try snapped from the %i is for %i, which the line-up shows with no need to ask', (line, tryValue) => {
  const { state, reports } = snap(home({ next: 'try' }), linedUp(line));
  expect(state.tryValue).toBe(tryValue);
  expect(reports).toMatchObject([{ kind: 'events' }]);
});

test('HOUSE-6: where a try may be kicked, it is a kick only with a kicker in the line-up', () => {
  const due = stateAt({ next: 'try', possession: 'home', homeAttacks: 'right' }, { kickedTryPoints: 1 });
  const line = 100 - due.settings.kickedTryYards;
  const kicker = { ...linedUp(line)[0], id: 99, kind: 'passer', centre: { x: 10 * line - 150, y: 0 } };
  expect(snap(due, [...linedUp(line), kicker]).state.declared).toBe('field-goal');
  expect(snap(due, linedUp(98)).state).toMatchObject({ declared: null, tryValue: 1 });
});

test('the other team lining up with the ball is a question, and play goes on with them', () => {
  const { state, reports } = snap(home({ next: 'down', ballOn: 40, down: 4 }), linedUp(80, 'away'));
  expect(state).toMatchObject({ possession: 'away', ballOn: 20, down: 1 });
  expect(reports.map(({ kind }) => kind)).toEqual(['question']);
});

test('ON-11: a snap from the 25 where a kickoff is due is the fourth-and-15, if it is allowed', () => {
  const behind = home({ next: 'kickoff', quarter: 4, score: { home: 10, away: 14 } });
  expect(snap(behind, linedUp(25)).state).toMatchObject({ possession: 'home', down: 4, ballOn: 25 });
});

test('BASE-12: the same team lined up the other way has changed ends, and the quarter is over', () => {
  const state = home({ next: 'down', ballOn: 40, down: 2 });
  const bridge = bridgeTo(state, checkpoint(state, linedUp(60, 'home', -1)));
  expect(bridge.state).toMatchObject({ quarter: 2, homeAttacks: 'left', possession: 'home', ballOn: 40, down: 2 });
  expect(bridge.offer).toBeUndefined();
});

function likeliestEnding(state, pieces) {
  const seen = checkpoint(state, pieces);
  const costOf = ({ cost, answer }) => cost + bridgeTo(after(state, ...answer.events), seen).cost;
  return endingSteps(state, [], seen.lineUp, field).sort((a, b) => costOf(a) - costOf(b))[0].answer.events;
}

test("a fumble's toss is taken to have gone to the team that lines up with the ball", () => {
  const at = { zone: 'field', x: 44 };
  const loose = after(home({ next: 'down', ballOn: 40 }), { type: 'fumble', lostAt: at, end: { at } });
  expect(after(loose, ...likeliestEnding(loose, linedUp(44, 'away')))).toMatchObject({
    possession: 'away',
    ballOn: 56,
  });
});

test.each([
  ['a pass with attempts left', [{ type: 'throw', path: [] }], 40, 'give-up'],
  ['a snap, with the teams back on the spot', [{ type: 'board', seconds: 2 }], 40, 'no-play'],
  ['a snap, with the teams farther on', [{ type: 'board', seconds: 2 }], 47, 'run'],
])('the likeliest unseen end of %s', (_, events, yards, type) => {
  const state = after(home({ next: 'down', ballOn: 40 }), ...events);
  expect(likeliestEnding(state, linedUp(yards))[0].type).toBe(type);
});
