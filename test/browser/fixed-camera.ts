import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { CAMERA_SOCKET, encodeChunk } from '../../src/server/camera/wire.ts';
import { Encoder } from '../../src/video/clips/encoder.ts';
import { openVideo } from '../../src/video/files/open-video.ts';
import type { Picture } from '../../src/video/frame.ts';
import { connect, fixture } from '../server/live/table.ts';

const FPS = 60;
/** Often enough not to be taken for silence, and seldom enough to cost little. */
const HELD_EVERY_MS = 100;

/** Has a browser's pages take the server's pictures, as those on another machine do. */
export const withoutCamera = (page: Page) =>
  page.context().addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));

/** A camera that some other page supplies. Between clips it goes on showing its last picture. */
export async function fixedCamera(refn) {
  const { socket } = await connect(refn.url, CAMERA_SOCKET);
  let encoder: Encoder | undefined;
  let last: Picture | undefined;
  let [sent, isPlaying] = [0, false];
  function send(picture: Picture) {
    const { width, height } = picture;
    if (!encoder) socket.send(JSON.stringify({ kind: 'config', codec: 'avc1.640034', width, height }));
    encoder ??= new Encoder(picture, 'live');
    const time = sent++ / FPS;
    for (const { data, isKeyframe } of encoder.encode(picture, Math.round(time * 90_000)))
      socket.send(encodeChunk({ key: isKeyframe, afterLoss: false, micros: time * 1e6, data: Uint8Array.from(data!) }));
    last = picture;
  }
  const holding = setInterval(() => last && !isPlaying && send(last), HELD_EVERY_MS);
  function unplug() {
    clearInterval(holding);
    socket.close();
  }
  onTestFinished(() => {
    unplug();
    encoder?.close();
  });

  async function show(pictures: AsyncIterable<Picture> | Iterable<Picture>) {
    isPlaying = true;
    for await (const picture of pictures) {
      send(picture);
      await pause();
    }
    isPlaying = false;
  }
  async function* framesOf(clip: string, from: number, to: number) {
    let last: Picture | undefined;
    for await (const frame of openVideo(fixture(clip))) {
      if (frame.index >= to) break;
      if (frame.index >= from) yield frame;
      last = frame;
    }
    // The clips stop soon after the deciding moment, where a camera would go on.
    for (let held = 0; held < FPS / 2; held++) yield last!;
  }
  return { show, unplug, play: (clip: string, from = 0, to = Infinity) => show(framesOf(clip, from, to)) };
}
