import { expect, test } from 'vitest';
import { readFormation } from '../../../src/officiating/teams/formation.ts';
import { IDS, scrimmage } from '../../generated/teams.ts';

const EXPECTED = { figuresPerSide: 11, linemen: 5 };

const lookOf = (bin) => Array.from({ length: 200 }, (_, i) => Number(i === bin));

/** What is read of each of `truth`, in its order. */
function read(truth, { toward = 'right' } = {}, alike = false) {
  const seen = truth.map((figure) => ({ ...figure, look: lookOf(alike || figure.side === 'offense' ? 0 : 1) }));
  const formation = readFormation(seen, toward, EXPECTED);
  const { figures } = formation;
  return { formation, figures: truth.map(({ centre }) => figures.find((figure) => figure.centre === centre)) };
}

const who = (figures) => figures.map(({ side, role, sure }) => ({ side, role, sure }));
const moving = (figures, id, x, y) =>
  figures.map((figure) => (figure.id === id ? { ...figure, centre: { x, y } } : figure));

test.each([
  ['right', 1, false],
  ['left', -1, false],
  ['right', 1, true],
])('sides, roles and the line are read attacking %s (%i), with the teams alike: %s', (toward, way, alike) => {
  const truth = scrimmage(300, way);
  const { figures, formation } = read(truth, { toward }, alike);
  expect(who(figures)).toEqual(who(truth));
  expect(formation).toMatchObject({ isSet: true, looksLike: 'scrimmage' });
  const count = (side) => formation.figures.filter((figure) => figure.side === side).length;
  expect([count('offense'), count('defense')]).toEqual([11, 11]);
  expect(Math.abs(formation.lineMm - 300)).toBeLessThan(1);
});

test('a receiver lined up wholly across the line is known by his look', () => {
  const truth = moving(scrimmage(300), IDS.wideReceiver, 335, 185);
  expect(read(truth).figures[IDS.wideReceiver].side).toBe('offense');
});

test('with six abreast and evenly spaced, either end may be the lineman', () => {
  const six = moving(moving(scrimmage(300), IDS.wideReceiver, 255, 150), 5, 283, -69);
  const unsure = read(six).figures.filter(({ sure }) => !sure);
  expect(unsure.map(({ centre }) => centre.y).sort((a, b) => a - b)).toEqual([-69, 46]);
  expect(unsure.every(({ sureOfSide }) => sureOfSide)).toBe(true);
});

test('when a lineman goes unseen, the end beside the line is not taken for one with any certainty', () => {
  const { figures } = read(scrimmage(300).filter(({ id }) => id !== IDS.center));
  const end = figures.find(({ centre }) => centre.y === -72);
  expect(end.role === 'skill' || !end.sure).toBe(true);
});

test('a lineman who stands half a base back is not surely a back, nor is the end surely a lineman', () => {
  const truth = scrimmage(300);
  const { x, y } = truth[IDS.center].centre;
  const lined = moving(moving(truth, IDS.center, x - 14, y), 5, 240, -100);
  const wrongly = read(lined).figures.filter(({ role }, i) => (role === 'lineman') !== (lined[i].role === 'lineman'));
  expect(wrongly.map(({ sure }) => sure)).toEqual([false, false]);
});

test('two rows across the field look like a kickoff', () => {
  const rows = scrimmage(0).map((figure) => ({
    ...figure,
    centre: { x: figure.side === 'offense' ? 420 : 455, y: 36 * (figure.id % 11) - 180 },
  }));
  const { formation, figures } = read(rows);
  expect(formation).toMatchObject({ isSet: true, looksLike: 'kickoff' });
  expect(figures.map(({ side }) => side)).toEqual(rows.map(({ side }) => side));
});

test('teams mixed by a play, half a team and an empty board are no formation', () => {
  const mixed = scrimmage(300).map((figure) => ({
    ...figure,
    centre: { x: 200 + ((figure.id * 97) % 230), y: figure.centre.y },
  }));
  for (const figures of [mixed, scrimmage(300).slice(0, 14), scrimmage(300).slice(0, 1), []]) {
    expect(read(figures).formation.isSet).toBe(false);
  }
});
