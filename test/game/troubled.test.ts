// Files that version 1 wrote or read wrongly.
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importGame } from '../../src/game/keeping/game-file.ts';
import { repairGame } from '../../src/game/keeping/repair.ts';
import { recordText } from '../../src/game/record/print.ts';
import { giveSetup } from '../../src/game/setup.ts';
import { GameStore } from '../../src/game/store.ts';
import { makeLine } from '../../src/journal/lines.ts';
import { scratch } from '../scratch.ts';

const TROUBLED = join(import.meta.dirname, '../stored/troubled');

function copied() {
  const folder = scratch();
  cpSync(join(TROUBLED, 'games'), join(folder, 'games'), { recursive: true });
  return new GameStore(folder);
}

test.each(['half-time-moved', 'play-removed'])(
  '%s opens as final, 56-12, and one undo takes the correction back',
  (id) => {
    const store = copied();
    const log = join(store.folder, id, 'log.jsonl');
    const stored = readFileSync(log, 'utf8');
    using game = store.open(id);
    expect(game.state).toMatchObject({ next: 'final', score: { home: 56, away: 12 } });
    expect(game.plays.filter(({ entries }) => entries.some(({ setAside, lapsed }) => setAside && !lapsed))).toEqual([]);
    expect(readFileSync(log, 'utf8')).toBe(stored);
    game.undo();
    expect([game.state.score, game.plays.filter(({ seam }) => seam)]).toEqual([{ home: 56, away: 12 }, []]);
    game.redo();
    expect(recordText(store.read(id))).toMatch(/Final: .* 56, .* 12.*The corrected record leads to/s);
  },
);

test('a version 1 game that was played on after its correction keeps the result that it had', () => {
  const store = copied();
  const log = join(store.folder, 'play-removed', 'log.jsonl');
  const at = '2026-12-25T17:00:00.000Z';
  const entry = { kind: 'entry', by: 'person', events: [{ type: 'scoreboard', points: { home: 7 } }] };
  const edits = [
    { add: 1000, value: { kind: 'play' } },
    { add: 1001, value: entry },
  ];
  appendFileSync(log, makeLine(349, { at, step: 181, edits }));
  const game = store.read('play-removed');
  expect([game.state.score, game.plays.filter(({ seam }) => seam)]).toEqual([{ home: 49 + 7, away: 12 }, []]);
});

test('a repair says that the set-up was lost, and the game is flagged until it is given again', () => {
  const store = new GameStore(scratch());
  mkdirSync(join(store.folder, 'g'), { recursive: true });
  cpSync(join(TROUBLED, 'setup-line-damaged.log.jsonl'), join(store.folder, 'g/log.jsonl'));
  const { said, isSetupLost } = repairGame(store, 'g');
  expect([isSetupLost, said.join(' ')]).toEqual([true, expect.stringContaining('The set-up was lost')]);
  expect(store.list().games[0].flags).toEqual([expect.stringContaining('only a guess')]);
  using game = store.open('g');
  giveSetup(game, { names: { home: 'Bulldogs' } });
  expect(game.state).toMatchObject({ names: { home: 'Bulldogs', away: 'Tigers' }, clock: 595 });
  expect(store.list().games[0].flags).toEqual([]);
});

test.each([
  ['cut-at-member.refn', 'is cut short'],
  ['log300mb.refn', /"log.jsonl" of \d+ MB, over the limit of 256 MB/],
])('%s is refused with its cause, and leaves nothing', async (name, cause) => {
  const store = new GameStore(scratch());
  await expect(importGame(store, join(TROUBLED, name))).rejects.toThrow(cause);
  expect(readdirSync(store.folder)).toEqual([]);
});
