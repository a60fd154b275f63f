import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { packPlanes } from '../../../src/video/ffmpeg/planes.ts';
import { openVideo } from '../../../src/video/files/open-video.ts';
import type { Picture } from '../../../src/video/frame.ts';
import { scratch } from '../../scratch.ts';

/** The rate at which the fixtures were filmed, and that at which Chromium is asked to show them. */
const FILMED_FPS = 60;
const SHOWN_FPS = 25;

/** Runs in the page, between Chromium's camera and the product's capture. */
function steadyCamera({ fps, looped }: { fps: number; looped?: object }) {
  const kept = new Map();
  const camera = { from: 0, count: 0, isLooped: true, start: 0, sent: 0, encoder: undefined, ...looped };
  window.playFromCamera = (reel) => Object.assign(camera, reel, { start: camera.sent, isLooped: false });
  window.loopFromCamera = () => Object.assign(camera, looped, { isLooped: true });

  const { getSettings } = MediaStreamTrack.prototype;
  MediaStreamTrack.prototype.getSettings = function () {
    return { ...getSettings.call(this), frameRate: fps };
  };
  const { encode } = VideoEncoder.prototype;
  VideoEncoder.prototype.encode = function (frame, options) {
    Object.assign(camera, { encoder: this, sent: Math.round((frame.timestamp * fps) / 1e6) + 1 });
    encode.call(this, frame, options);
  };

  async function keep(frame: VideoFrame) {
    const corner = new Uint8Array(6);
    await frame.copyTo(corner, { rect: { x: 0, y: 0, width: 2, height: 2 } });
    const number = corner[0]! + 256 * corner[1]!;
    if (kept.has(number)) return;
    const data = new Uint8Array(frame.allocationSize());
    const shape = { format: frame.format, codedWidth: frame.displayWidth, codedHeight: frame.displayHeight };
    kept.set(number, { data, ...shape, layout: await frame.copyTo(data) });
  }

  async function transform(frame: VideoFrame, next: TransformStreamDefaultController) {
    await keep(frame).finally(() => frame.close());
    // Lets the frame before reach the encoder.
    await new Promise((resolve) => setTimeout(resolve));
    const shown = camera.sent - camera.start;
    const due = (camera.isLooped || shown < camera.count) && kept.get(camera.from + (shown % camera.count));
    if (due && !(camera.encoder?.encodeQueueSize > 2))
      next.enqueue(new VideoFrame(due.data, { ...due, timestamp: Math.round((camera.sent * 1e6) / fps) }));
  }

  const Processor = window.MediaStreamTrackProcessor;
  window.MediaStreamTrackProcessor = class {
    constructor(init) {
      this.readable = new Processor(init).readable.pipeThrough(new TransformStream({ transform }));
    }
  };
}

/**
 * Chromium's fake webcam, showing fixtures. It runs by the wall clock and drops the frames that a busy machine does not
 * take in time, which would rightly make every call a doubt. So each frame carries its number in two pixels of a corner,
 * and the page is handed them in order, with the times at which they were filmed, no faster than it can encode them.
 * A frame that was missed is picked up on the file's next loop.
 *
 * `frames` takes only the start of a clip. `held` repeats its first and last frames, for a still table.
 */
export async function fakeCamera(clips: Record<string, { path: string; frames?: number; held?: number }>) {
  const path = join(scratch(), 'camera.y4m');
  const file = openSync(path, 'w');
  const reels = new Map<string, { from: number; count: number }>();
  let written = 0;
  function write(picture: Picture, times: number) {
    if (written === 0) writeSync(file, `YUV4MPEG2 W${picture.width} H${picture.height} F${SHOWN_FPS}:1 Ip C420mpeg2\n`);
    const planes = packPlanes(picture);
    for (let copy = 0; copy < times; copy++) {
      planes.writeUInt16LE(written++);
      writeSync(file, Buffer.concat([Buffer.from('FRAME\n'), planes]));
    }
  }
  for (const [name, { path, frames = Infinity, held = 0 }] of Object.entries(clips)) {
    const from = written;
    let last: Picture | undefined;
    for await (const frame of openVideo(path)) {
      if (frame.index >= frames) break;
      write(frame, frame.index === 0 ? 1 + held : 1);
      last = frame;
    }
    write(last!, held);
    reels.set(name, { from, count: written - from });
  }
  closeSync(file);

  return {
    /** For `openPage`. */
    path,
    /** To be called before the page is loaded. From each load on, the camera shows `looped` over and over. */
    attach: (page: Page, looped: string) =>
      page.addInitScript(steadyCamera, { fps: FILMED_FPS, looped: reels.get(looped) }),
    /** Shows a clip once, and then falls silent. */
    play: (page: Page, name: string) => page.evaluate((reel) => void window.playFromCamera(reel), reels.get(name)),
  };
}
