import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { Random } from '../../src/maths/random.ts';
import { scratch } from '../scratch.ts';

// The writer is started a hundred times, and as one file it starts in half the time.
const bundled = mkdtempSync(join(tmpdir(), 'refn-test-'));
afterAll(() => rmSync(bundled, { recursive: true }));
await build({
  ...{ configFile: false, logLevel: 'silent', ssr: { noExternal: true } },
  build: {
    ssr: join(import.meta.dirname, 'keeper.mjs'),
    outDir: bundled,
    rolldownOptions: { output: { entryFileNames: 'keeper.mjs' } },
  },
});

/** A process that is writing the game. `kill` resolves to the notes of the entries it had acknowledged. */
async function writer(folder, id, round) {
  const child = spawn(process.execPath, [join(bundled, 'keeper.mjs'), folder, id, `${round}`]);
  let [printed, complaint] = ['', ''];
  child.stdout.on('data', (text) => {
    printed += text;
  });
  child.stderr.on('data', (text) => {
    complaint += text;
  });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  return async function kill() {
    child.kill('SIGKILL');
    expect([(await closed)[1], complaint]).toEqual(['SIGKILL', '']);
    return printed.split('\n').slice(0, -1);
  };
}

function newGame(folder) {
  using game = new GameStore(folder).create();
  return game.id;
}

test('killed with SIGKILL at 100 random moments, a game reopens with every acknowledged entry', async () => {
  const folder = scratch();
  const random = new Random(3);
  // Five kills to a game, each of which the next writer has to recover from. More would only make the logs long.
  for (let games = 0; games < 20; games++) {
    const id = newGame(folder);
    const acknowledged = [];
    for (let round = 0; round < 5; round++) {
      const kill = await writer(folder, id, round);
      await setTimeout(random.between(0, 15));
      acknowledged.push(...(await kill()));
    }
    using game = new GameStore(folder).open(id);
    const kept = game.plays.flatMap(({ entries }) => entries.map(({ note }) => note));
    expect(acknowledged.length).toBeGreaterThanOrEqual(5);
    expect(kept.filter((note) => acknowledged.includes(note))).toEqual(acknowledged);
    // A kill can fall between the flush and the acknowledgement.
    expect(kept.length).toBeLessThanOrEqual(acknowledged.length + 5);
  }
}, 900_000);

test('a game that another process is writing can be read, but not written or deleted', async () => {
  const folder = scratch();
  const [store, id] = [new GameStore(folder), newGame(folder)];
  const kill = await writer(folder, id, 0);
  try {
    expect(() => store.open(id)).toThrow('already open');
    expect(() => store.remove(id)).toThrow('already open');
    expect(store.read(id).state.ballOn).toBe(30);
  } finally {
    await kill();
  }
  store.remove(id);
  expect(store.ids()).toEqual([]);
});
