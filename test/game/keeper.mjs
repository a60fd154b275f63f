// Adds entries to a game for ever, and prints each one's note once the game has acknowledged it.
import { writeSync } from 'node:fs';
import { GameStore } from '../../dist/game/store.js';

const [folder, id, round] = process.argv.slice(2);
const game = new GameStore(folder).open(id);
for (let count = 0; ; count++) {
  const note = `${round}.${count}`;
  game.enter([{ type: 'situation', next: 'down', possession: 'home', ballOn: 30 }], note);
  writeSync(1, `${note}\n`);
}
