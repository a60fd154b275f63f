// A game on the bundled ray-traced table, with a stand-in for the page that has the camera.
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { distance, toMm } from '../../../src/calibration/units.ts';
import { maxBy } from '../../../src/maths/statistics.ts';
import { CAMERA_SOCKET, encodeChunk } from '../../../src/server/camera/wire.ts';
import { Encoder } from '../../../src/video/clips/encoder.ts';
import { openVideo } from '../../../src/video/files/open-video.ts';
import type { Picture } from '../../../src/video/frame.ts';
import { resized } from '../../../src/video/pictures/resize.ts';

export const fixture = (name: string) =>
  fileURLToPath(new URL(`../../../fixtures/ray-traced/classic/${name}`, import.meta.url));

/** Where the teams line up in the pass clips. */
export const AT_THE_29 = { type: 'situation', next: 'down', possession: 'home', ballOn: 29, homeAttacks: 'left' };

/** And in run-01. */
export const AT_THE_66 = { ...AT_THE_29, ballOn: 66, homeAttacks: 'right' };

/** Only stops a hang. */
export const until = <T>(check: () => T) => vi.waitUntil(check, { timeout: 240_000, interval: 50 });

export function saveTable(dataFolder: string, name = 'Den') {
  mkdirSync(join(dataFolder, 'tables'), { recursive: true });
  copyFileSync(fixture('calibration.json'), join(dataFolder, 'tables', `${name}.json`));
}

export async function connect(url: string, path: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}${path}`);
  const heard = [];
  socket.on('message', (data, isBinary) => heard.push(isBinary ? { kind: 'picture', data } : JSON.parse(`${data}`)));
  socket.on('error', () => {});
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const all = (kind: string) => heard.filter((message) => message.kind === kind);
  return { socket, heard, all };
}

/** A screen: what it has been told, and the game and the referee as it now shows them. */
export async function openScreen(refn, id: string) {
  const screen = await connect(refn.url, `/api/games/${id}/live`);
  await until(() => screen.all('watch').length > 0);
  return {
    ...screen,
    game: () => screen.all('game').at(-1).game,
    watch: () => screen.all('watch').at(-1).watch,
    /** Every trouble and note that has been on show. */
    warned: () =>
      screen
        .all('watch')
        .flatMap(({ watch }) => [...watch.troubles, ...watch.notes])
        .join('\n'),
  };
}

/** A game with the referee watching. */
export async function cameraGame(refn, situation = AT_THE_29) {
  saveTable(refn.dataFolder);
  const { id } = await refn.call('POST /api/games', { table: 'Den' });
  await refn.call(`POST /api/games/${id}/enter`, { events: [situation] });
  const screen = await openScreen(refn, id);
  await refn.call(`POST /api/games/${id}/watch`, { on: true });
  await until(() => screen.all('scene').length > 0 || screen.watch().status === 'off');
  return { id, screen };
}

const encoded = new Map();

/** A clip as H.264 chunks with a key every half second, as a page would send it. */
export async function chunksOf(clip: string, width = 1280) {
  if (encoded.has(`${clip} ${width}`)) return encoded.get(`${clip} ${width}`);
  const chunks = [];
  let encoder: Encoder | undefined;
  let last: { picture: Picture; time: number } | undefined;
  function add(picture: Picture, time: number) {
    encoder ??= new Encoder(picture, 'live');
    for (const { data, isKeyframe } of encoder.encode(picture, Math.round(time * 90_000)))
      chunks.push({ key: isKeyframe, afterLoss: false, micros: time * 1e6, data: Uint8Array.from(data!) });
    last = { picture, time };
  }
  for await (const frame of openVideo(fixture(clip)))
    add(resized(frame, width, (width * frame.height) / frame.width), frame.time);
  // The clips stop soon after the deciding moment, where a camera would go on.
  for (let held = 0; held < 30; held++) add(last!.picture, last!.time + 1 / 60);
  encoder?.close();
  encoded.set(`${clip} ${width}`, chunks);
  return chunks;
}

/** Sends chunks as fast as the socket takes them. Their own times say when they were captured. */
export async function openCamera(refn) {
  const camera = await connect(refn.url, CAMERA_SOCKET);
  return {
    ...camera,
    play(chunks, width = 1280) {
      camera.socket.send(JSON.stringify({ kind: 'config', codec: 'avc1.640034', width, height: (width * 9) / 16 }));
      for (const chunk of chunks) camera.socket.send(encodeChunk(chunk));
    },
  };
}

/** Plays run-01, a hand-off: the back is named with a tap once the line-up has been read, and is tackled at the 67. */
export async function playHandOff(refn, { id, screen }, camera, width = 1280) {
  const chunks = await chunksOf('run-01.mp4', width);
  camera.play(chunks.slice(0, 12), width);
  const { field, figures } = await until(() => {
    const { scene } = screen.all('scene').at(-1);
    return scene.camera.width === width && scene.figures.length > 0 && scene;
  });
  const start = toMm(field, { x: 56.5, y: -5.6 });
  const back = maxBy(figures, ({ centre }) => -distance(centre, start));
  await refn.call(`POST /api/games/${id}/tell`, { carrier: back.id });
  for (const chunk of chunks.slice(12)) camera.socket.send(encodeChunk(chunk));
  await until(() => screen.all('scene').at(-1).scene.carrier === back.id);
}
