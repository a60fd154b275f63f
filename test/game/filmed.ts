import { join } from 'node:path';
import { loadTable } from '../../src/calibration/table-file.ts';
import { useTable } from '../../src/game/files.ts';
import { GameStore } from '../../src/game/store.ts';
import { scratch } from '../scratch.ts';
import { hits, says, situation } from './table.ts';

export const CLASSIC = join(import.meta.dirname, '../../fixtures/ray-traced/classic');

/** A saved game of one play: the interception in a ray-traced clip, filmed from its tenth frame. */
export async function interceptionGame(data = scratch(), recording = join(CLASSIC, 'pass-02.mp4')) {
  const teams = { home: { name: '<b>=1+1</b>' }, away: { name: '../x' } };
  const game = new GameStore(data).create({ teams, mode: 'recording', recording: { file: recording } });
  useTable(game, await loadTable(join(CLASSIC, 'calibration.json')));
  game.enter([situation({ ballOn: 29, down: 2, toGo: 7, homeAttacks: 'left' })]);
  const at = { x: 63.37, y: 23.37 };
  const { entry } = game.record(says.call(163, 'pass', 'interception', [hits('opponent', 36.63)], { at }));
  const { play } = game.record(says.over(10, 9999));
  return { game, play, entry };
}
