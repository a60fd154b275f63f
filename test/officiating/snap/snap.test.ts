import { expect, test } from 'vitest';
import { remarkOnDepth } from '../../../src/officiating/snap/remarks.ts';
import { checkSnap } from '../../../src/officiating/snap/snap.ts';
import { apply, newGame } from '../../../src/rules/index.ts';
import { BASE, CAMERA, FIELD } from '../../generated/studio.ts';
import { IDS, scrimmage } from '../../generated/teams.ts';

const table = { field: FIELD, camera: CAMERA };
const YARD = FIELD.lengthMm / 100;
const situation = (next, more = {}) =>
  apply(newGame(), { type: 'situation', next, possession: 'home', homeAttacks: 'right', ...more }).state;
const down = situation('down', { ballOn: 40 });
const LINE = 40 * YARD;

/** The usual formation, with some figures' fronts moved to this many mm across the line. */
const across = (moves, more = {}) =>
  scrimmage(LINE).map((figure) => {
    if (!(figure.id in moves)) return figure;
    const way = figure.side === 'offense' ? 1 : -1;
    return {
      ...figure,
      ...more,
      centre: { x: LINE + way * (moves[figure.id] - BASE.lengthMm / 2), y: figure.centre.y },
    };
  });

test('a legal formation draws no remark, at either end', () => {
  expect(checkSnap(table, down, scrimmage(LINE))).toEqual({ events: [], notes: [] });
  const leftward = situation('down', { ballOn: 40, homeAttacks: 'left' });
  expect(checkSnap(table, leftward, scrimmage(60 * YARD, -1))).toEqual({ events: [], notes: [] });
});

test.each([
  [{ [IDS.wideReceiver]: 8 }, 'home', 35],
  [{ [IDS.corner]: 8 }, 'away', 45],
  [{ [IDS.wideReceiver]: 8, [IDS.corner]: 8 }, 'both', 40],
])('PEN-4: %o across the line is offside on %s', (moves, offside, ballOn) => {
  const { events, question } = checkSnap(table, down, across(moves));
  expect(question).toBeUndefined();
  expect(events).toEqual([{ type: 'foul', play: 'this', offside }]);
  expect(apply(down, events[0]).state.ballOn).toBe(ballOn);
});

test('BASE-31: inside the band it is a question, with the margin', () => {
  const { events, question, suspect, margin } = checkSnap(table, down, across({ [IDS.corner]: YARD / 2 }));
  expect(events).toEqual([]);
  expect(question.answers.map(({ label }) => label)).toEqual(['Away is onside', 'Away is offside']);
  expect(suspect).toBe(IDS.corner);
  expect(Math.abs(margin.mm)).toBeLessThan(margin.bandMm);
});

test('a figure of uncertain team is never flagged without asking', () => {
  const { events, question } = checkSnap(table, down, across({ [IDS.corner]: 30 }, { sure: false }));
  expect(events).toEqual([]);
  expect(question.text).toContain('may be on the other team');
});

test('teams that line up a little off the spot are judged by their own line', () => {
  expect(checkSnap(table, down, scrimmage(LINE + 10), LINE + 10).events).toEqual([]);
});

test("PEN-13: a kickoff is judged against each team's line", () => {
  const rows = (kickers) =>
    scrimmage(0).map((figure) => ({
      ...figure,
      centre: { x: (figure.side === 'offense' ? kickers : 70) * YARD, y: 30 * (figure.id % 11) - 150 },
    }));
  expect(checkSnap(table, situation('kickoff'), rows(65)).events).toEqual([]);
  expect(checkSnap(table, situation('kickoff'), rows(69)).events).toMatchObject([{ offside: 'home' }]);
});

test('BASE-2: a missing figure is a note and no foul', () => {
  expect(checkSnap(table, down, scrimmage(LINE).slice(0, -1))).toEqual({
    events: [],
    notes: ['Away has 10 figures in view, not 11 (BASE-2).'],
  });
});

test.each([
  ['field-goal', 13, 0],
  ['field-goal', 7, 1],
  ['punt', 7, 0],
  ['punt', 22, 1],
])('a %s from %i yards deep draws %i notes', (kind, yards, count) => {
  const figures = scrimmage(LINE);
  const from = { x: figures[IDS.center].centre.x - yards * YARD, y: 0 };
  expect(remarkOnDepth(FIELD, down, figures, kind, from)).toHaveLength(count);
});
