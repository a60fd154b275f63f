import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { partsOf } from '../../../src/game/cast.ts';
import { boxScore } from '../../../src/game/record/box-score.ts';
import { makeCsv } from '../../../src/game/record/csv.ts';
import { drivesOf } from '../../../src/game/record/drives.ts';
import { playByPlay } from '../../../src/game/record/play-by-play.ts';
import { recordText, sheetCsv, sheetsOf } from '../../../src/game/record/print.ts';
import { standings } from '../../../src/game/record/standings.ts';
import { inField } from '../../../src/rules/index.ts';
import { board, gameAfter, hits, miss, punt, says, scores, situation, tackled, touchback } from '../table.ts';

const fumble = (x, more = {}) => ({ type: 'fumble', lostAt: inField(x), end: { at: inField(x) }, ...more });

function threeDrives() {
  return gameAfter(
    [board(4), tackled(34, { carrier: '22', tackler: '55' })],
    [board(3), tackled(27, { passing: true })],
    [board(3), miss, { ...hits('skill', 45, { jersey: '88' }), passer: '12' }, board(2), tackled(60)],
    [board(5), scores()],
    { type: 'foul', play: 'last', offside: 'home' },
    [board(6), scores({ carrier: '22' })],
    [{ type: 'declare', play: 'try-2' }, board(1), scores()],
    touchback,
    [board(2), hits('lineman', 35)],
    [board(2), punt(70)],
    [board(2), hits('opponent', 40, { jersey: '21' }), board(3), tackled(25)],
  );
}

test('the box score counts what stood, and not the touchdown that a foul erased', () => {
  const { home, away } = boxScore(threeDrives());
  expect(home).toMatchObject({ points: 8, byQuarter: [8, 0, 0, 0], touchdowns: 1, tries: 1, triesGood: 1 });
  expect(home).toMatchObject({ rushes: 2, rushingYards: 4 + 45, sacked: 1, sackYards: -7, firstDowns: 1 });
  expect(home).toMatchObject({ passes: 2, throws: 3, completions: 1, passingYards: 33, interceptionsThrown: 1 });
  expect(home).toMatchObject({ thirdDowns: 1, thirdDownsMade: 1, penalties: 1, penaltyYards: 5, possession: 18 + 5 });
  expect(away).toMatchObject({ passes: 1, penaltyYards: 10, punts: 1, puntYards: 45, returns: 1, returnYards: 15 });
});

test('players are credited by jersey, and named from the roster', () => {
  const game = threeDrives();
  game.update({
    teams: { home: { name: 'Reds', roster: [{ number: '88', name: 'Wideout' }] }, away: { name: 'Blues' } },
  });
  const { home, away } = boxScore(game);
  expect(home.players).toMatchObject([
    { number: '12', passes: 1, completions: 1, passingYards: 33 },
    { number: '22', rushes: 2, rushingYards: 49, touchdowns: 1 },
    { number: '88', name: 'Wideout', catches: 1, receivingYards: 33 },
  ]);
  expect(away.players).toMatchObject([
    { number: '21', interceptions: 1, returnYards: 15 },
    { number: '55', tackles: 1 },
  ]);
  expect(recordText(game)).toMatch('Thrown by #12, hit #88 Wideout.');
});

test('the camera’s play is credited afterwards, without being overruled', () => {
  const game = gameAfter();
  game.record(says.call(5, 'pass', 'incomplete', [miss]));
  game.record(says.call(9, 'pass', 'interception', [hits('opponent', 40)]));
  const { play } = game.record(says.call(90, 'run', 'tackled', [tackled(33)]));
  expect(partsOf(play).map(({ part, team }) => `${team} ${part}`)).toEqual([
    'home passer',
    'away carrier',
    'home tackler',
  ]);
  game.setCast(play.id, { passer: '12', carrier: '21', tackler: '60' });
  const { home, away } = boxScore(game);
  expect(home.players).toMatchObject([
    { number: '12', passes: 1 },
    { number: '60', tackles: 1 },
  ]);
  expect(away.players).toMatchObject([{ number: '21', interceptions: 1, returnYards: 7 }]);
  expect(playByPlay(game).at(-1)).toMatchObject({ by: 'camera', remarks: [] });
});

test('drives run from a first down to a score or a change of possession', () => {
  expect(drivesOf(threeDrives())).toMatchObject([
    { team: 'home', from: 30, to: 100, plays: 4, clock: 18, result: 'Touchdown' },
    { team: 'away', from: 35, to: 25, plays: 2, clock: 4, result: 'Punt' },
    { team: 'home', from: 30, to: 30, plays: 1, result: 'Interception' },
  ]);
});

test.each([
  ['Fumble', 36, [fumble(36), { type: 'toss', winner: 'away' }]],
  ['In progress', 36, [fumble(36), { type: 'toss', winner: 'home' }]],
  ['Downs', 34, [tackled(31), tackled(32), tackled(33), tackled(34)]],
  ['Missed field goal', 30, [{ type: 'kick', kind: 'field-goal', path: [{ hit: 'frame' }] }]],
  ['End of half', 35, [situation({ quarter: 2, clock: 1 }), [board(2), tackled(35)]]],
])('a drive can end as %s', (result, to, steps) => {
  expect(drivesOf(gameAfter(...steps))).toMatchObject([{ result, to }]);
});

test('a fumble after the tackle keeps the carry and takes back its first down (FUM-13)', () => {
  const game = gameAfter();
  game.update({ settings: { fumbles: 'check-after-tackle' } });
  for (const event of [tackled(45), fumble(45, { afterTackle: true }), { type: 'toss', winner: 'away' }])
    game.enter([event]);
  expect(boxScore(game).home).toMatchObject({ rushes: 1, rushingYards: 15, firstDowns: 0, fumblesLost: 1 });
});

test('the play-by-play says who ruled, what was overruled and what no longer fits', () => {
  const game = gameAfter();
  const { id } = game.record(says.call(9, 'pass', 'interception', [hits('opponent', 40, { touching: 'wall' })])).entry;
  game.record(says.call(90, 'run', 'tackled', [tackled(64)]));
  const recounted = game.draft('recount');
  recounted.overrule(id, [miss, { type: 'give-up' }], 'It bounced');
  expect(playByPlay(recounted).slice(1)).toMatchObject([
    { by: 'person', remarks: ['Overruled. The camera had said: Saw interception', 'Note: It bounced'] },
    { by: 'camera', text: 'Not counted.', remarks: [expect.stringMatching('No longer fits')] },
  ]);
});

test('standings count each finished game once, with a tie as half a win', () => {
  const game = (started, home, away, scores, more = {}) => ({
    ...{
      started,
      changed: started,
      final: true,
      mode: 'hand',
      season: 'regular',
      score: { home: scores[0], away: scores[1] },
    },
    ...{ id: started, origin: started, teams: { home: { name: home }, away: { name: away } }, ...more },
  });
  const games = [
    game('1', 'Reds', 'Blues', [14, 7]),
    game('1', 'Reds', 'Blues', [14, 7]),
    game('2', 'BLUES', 'Greens', [3, 3], { season: 'post' }),
    game('3', 'Greens', 'Reds', [50, 0], { final: false }),
    game('4', 'Greens', 'Reds', [50, 0], { mode: 'demo' }),
  ];
  expect(standings(games)).toEqual([
    { team: 'Reds', won: 1, lost: 0, tied: 0, share: 1, pointsFor: 14, pointsAgainst: 7 },
    { team: 'Greens', won: 0, lost: 0, tied: 1, share: 0.5, pointsFor: 3, pointsAgainst: 3 },
    { team: 'Blues', won: 0, lost: 1, tied: 1, share: 0.25, pointsFor: 10, pointsAgainst: 17 },
  ]);
  expect(standings(games, 'regular').map(({ team }) => team)).toEqual(['Reds', 'Blues']);
});

test('no cell of any sheet is a formula, whatever the teams are called', () => {
  const game = threeDrives();
  const roster = [{ number: '22', name: '@SUM(A1)' }];
  game.update({ teams: { home: { name: '=1+1', roster }, away: { name: '-2;+3,"x"' } } });
  const cells = Object.values(sheetsOf(game)).flatMap((sheet) => parse(sheetCsv(sheet), { bom: true }).flat());
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'@SUM(A1)", `'-2;+3,"x"`]));
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
});

test('CSV keeps a loss of yards a number', () => {
  expect(makeCsv([[-7, 'é']])).toBe('\ufeff-7,é\r\n');
});
