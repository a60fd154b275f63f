import { expect, test } from 'vitest';
import { bracketOf } from '../../src/league/bracket.ts';
import { moveGame } from '../../src/league/membership.ts';
import { roundRobin } from '../../src/league/schedule.ts';
import { leaderSheets } from '../../src/league/sheets.ts';
import { punt, situation, tackled } from '../game/table.ts';
import { seasonOf } from './league.ts';

const order = ({ divisions }) =>
  divisions.map(({ standings }) =>
    standings.map(({ team, aheadBy }) => (aheadBy ? `${team} by ${aheadBy}` : team)).join(', '),
  );

test.each([
  ['share, with a tie as half a win', ['ABC'], ['A 1-1 B', 'B 1-0 C'], 'B, A, C'],
  [
    'head to head before the margin',
    ['ABCD'],
    ['B 1-0 A', 'A 50-0 C', 'D 1-0 B', 'D 1-0 C'],
    'D, B by head to head, A, C',
  ],
  [
    'the division’s games',
    ['ABC', 'X'],
    ['B 1-0 C', 'X 1-0 B', 'C 1-0 A', 'A 50-0 X', 'X 1-0 C'],
    'B by division record, A, C',
  ],
  [
    'the margin in a ring, and then head to head again',
    ['ABC'],
    ['A 9-0 B', 'B 12-0 C', 'C 6-0 A'],
    'A by head to head, B by points margin, C',
  ],
  ['points scored', ['AB', 'X'], ['A 7-0 X', 'B 14-7 X'], 'B by points scored, A'],
  ['the name at last', ['BA'], ['A 3-3 B'], 'A by name, B'],
])('teams rank by %s', (_, divisions, results, expected) => {
  const season = seasonOf(...divisions);
  season.enter(...results);
  expect(order(season.view())[0]).toBe(expected);
});

test.each([2, 3, 6, 7, 16])('%i teams meet once at each home, and never twice in a week', (count) => {
  const matches = roundRobin(
    Array.from({ length: count }, (_, name) => ({ name: `${name}` })),
    2,
  );
  expect(new Set(matches.map(({ home, away }) => `${home} ${away}`)).size).toBe(count * (count - 1));
  expect(new Set(matches.flatMap(({ week, home, away }) => [`${week} ${home}`, `${week} ${away}`])).size).toBe(
    2 * count * (count - 1),
  );
});

test('the best seeds get the byes, and cannot meet before the final', () => {
  const { rounds } = bracketOf([...'ABCDEF'], []);
  expect(
    rounds.map(({ name, matches }) => [name, ...matches.map(({ home = '?', away = '?' }) => home + away)]),
  ).toEqual([
    ['Quarter-finals', 'DE', 'CF'],
    ['Semi-finals', 'A?', 'B?'],
    ['Final', '??'],
  ]);
});

test('division winners are seeded first, and the playoffs are played to a winner without moving the standings', () => {
  const season = seasonOf('ABC', 'XY');
  season.enter('A 7-0 X', 'B 3-0 Y', 'X 1-0 Y');
  season.change({ kind: 'playoffs', teams: 3 });
  const before = season.view();
  expect(before.seeds).toEqual(['A', 'X', 'B']);
  expect(() => season.enter('X 3-3 B')).toThrow('played to a winner');
  season.enter('X 3-6 B', 'A 0-7 B');
  expect(season.view()).toMatchObject({ bracket: { champion: 'B' }, divisions: before.divisions, otherPlayoffs: [] });
  expect(() => season.change({ kind: 'merge-team', team: 'A', into: 'B' })).toThrow('out of the playoffs');
});

test('a team that is renamed or merged keeps one history, and its place in the schedule', () => {
  const season = seasonOf('ABCD');
  season.change({ kind: 'schedule', meetings: 1 });
  season.enter('A 7-0 B', 'D 3-0 B');
  season.change({ kind: 'rename-team', team: 'a', to: 'Aces' });
  season.enter('Aces 7-0 C');
  expect(season.view().matches.filter(({ result, week }) => result && week)).toHaveLength(3);
  expect(() => season.change({ kind: 'rename-team', team: 'B', to: 'A' })).toThrow('a former name of Aces');
  expect(() => season.change({ kind: 'drop-team', team: 'D' })).toThrow('has played');
  season.change({ kind: 'merge-team', team: 'D', into: 'Aces' });
  expect(season.view().divisions[0].standings[0]).toMatchObject({ team: 'Aces', won: 3, pointsFor: 17 });
});

test('players lead over all their games, under any name or number that they have had, and punters count', () => {
  const season = seasonOf('AB');
  season.play('A', 'B', situation(), tackled(35, { carrier: '7' }), { ...punt(75), kicker: '4' });
  season.play('A', 'B', situation(), tackled(38, { carrier: '17' }));
  season.change({ kind: 'rename-player', team: 'A', player: '#7', to: 'Swift' });
  season.change({ kind: 'rename-player', team: 'A', player: '#17', to: 'swift' });
  season.change({ kind: 'rename-player', team: 'A', player: 'Swift', to: 'Sam Swift' });
  expect(leaderSheets(season.view()).map(({ title, rows }) => [title, ...rows])).toEqual([
    ['Rushing yards', ['Sam Swift', 'A', 2, 13]],
    ['Punting yards', ['#4', 'A', 1, 40]],
  ]);
});

test('a game keeps the rules that it was played under, and a friendly counts only once it is moved into the season', () => {
  const season = seasonOf('AB');
  const { league, id } = season;
  const [played] = season.enter('A 7-0 B');
  season.change({ kind: 'rules', rules: { name: 'New', settings: { passAttempts: 1 } } });
  expect(
    [league.games.read(played).setup, league.setupFor(id, { home: 'A', away: 'B' })].map(
      ({ settings }) => settings.passAttempts,
    ),
  ).toEqual([3, 1]);

  using friendly = league.games.create({ teams: { home: { name: 'b' }, away: { name: 'a' } } });
  friendly.enter([{ type: 'forfeit', team: 'home' }]);
  const wins = () => season.view().divisions[0].standings[0].won;
  expect(wins()).toBe(1);
  moveGame(league, friendly, id);
  expect(wins()).toBe(2);
  using stranger = league.games.create();
  expect(() => moveGame(league, stranger, id)).toThrow('Winter has no team called Home');
});
