import { fileURLToPath } from 'node:url';
import { loadTable } from '../../calibration/table-file.ts';
import { useTable } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import type { OpenGames } from '../games/open-games.ts';

const bundled = (file: string): string =>
  fileURLToPath(new URL(`../../../fixtures/generated/${file}`, import.meta.url));

/** A game whose camera is the bundled drive. Nothing of the drive is known to it but who kicks off, and which way. */
export async function createDemo(games: OpenGames): Promise<Game> {
  const table = await loadTable(bundled('demo.calibration.json'));
  const game = games.create({
    mode: 'demo',
    teams: { home: { name: 'Bison', colour: '#b3261e' }, away: { name: 'Hawks', colour: '#24409a' } },
    recording: { file: bundled('demo.mp4'), name: 'The demo drive' },
  });
  useTable(game, table);
  game.enter([
    { type: 'toss', winner: 'away' },
    { type: 'elect', to: 'receive' },
    { type: 'ends', homeAttacks: 'left' },
  ]);
  return game;
}

/** A person has added a play to the demo's own. Overruling one of those is only trying it out. */
export const isPlayedOn = ({ plays }: Game): boolean =>
  plays.some(({ number, entries }) => number !== null && entries.some(({ by, moment }) => by === 'person' && !moment));
