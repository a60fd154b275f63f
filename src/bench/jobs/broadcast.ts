// The demo drive through the whole server at its own speed. With `open`, a stand-in for the broadcast page asks for
// what that page does at its busiest: the live picture, and a slow replay of every call.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { buildApp } from '../../server/app.ts';
import type { ToScreen } from '../../server/live/messages.ts';

export interface Lateness {
  /** For each call, the seconds from its moment until a screen had it. */
  readonly seconds: number[];
}

const REPLAY_FRAME_MS = 50;

const isOpen = process.argv[2] === 'open';
const dataFolder = mkdtempSync(join(tmpdir(), 'refn-bench-'));
const app = await buildApp({ dataFolder });
const post = async (url: string, body = {}) => (await app.inject({ method: 'POST', url, body })).json();
const { id: game } = await post('/api/demo');

let replaying: number | undefined;
async function replay(entry: number): Promise<void> {
  replaying = entry;
  const { id, reel } = await post('/api/replays', { game, entry });
  for (let frame = reel.first; frame <= reel.last && replaying === entry; frame++)
    await Promise.all([app.inject(`/api/replays/${id}/frames/${frame}`), pause(REPLAY_FRAME_MS)]);
  await app.inject({ method: 'DELETE', url: `/api/replays/${id}` });
}

const late = new Map<number, number>();
const replays: Promise<void>[] = [];
let startMs: number | undefined;
const socket = await app.injectWS(`/api/games/${game}/live`, {
  headers: { host: 'localhost' },
  socket: { remoteAddress: '127.0.0.1' } as never,
});
socket.send(JSON.stringify({ pictures: isOpen }));
await post(`/api/games/${game}/resume`);
await new Promise<void>((resolve) =>
  socket.on('message', (data, isBinary) => {
    const message: ToScreen | undefined = isBinary ? undefined : JSON.parse(`${data}`);
    if (message?.kind === 'watch' && message.watch.status === 'watching') startMs ??= performance.now();
    if (message?.kind === 'watch' && message.watch.status === 'ended') resolve();
    const call = message?.kind === 'game' ? message.game.calls[0] : undefined;
    if (!call?.camera || late.has(call.id)) return;
    late.set(call.id, (performance.now() - startMs!) / 1000 - call.camera.time);
    if (isOpen) replays.push(replay(call.id));
  }),
);
replaying = undefined;
await Promise.all(replays);
socket.terminate();
await app.close();
rmSync(dataFolder, { recursive: true });
console.log(JSON.stringify({ seconds: [...late.values()] } satisfies Lateness));
