// Times a browser from a frame's capture to its encoded chunk, with its own stand-in for a 720p60 camera.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from 'playwright-core';
import { findChromium } from '../chromium.ts';

/** Runs in the page. Gives the seconds that each frame took. */
async function capture(): Promise<number[]> {
  const [width, height, framerate, frames] = [1280, 720, 60, 180];
  const video = document.createElement('video');
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { width, height, frameRate: framerate } });
  video.muted = true;
  await video.play();
  const delays: number[] = [];
  const encoder = new VideoEncoder({
    output: ({ timestamp }) => delays.push((performance.now() - timestamp / 1000) / 1000),
    error: reportError,
  });
  encoder.configure({ codec: 'avc1.42e034', width, height, framerate, bitrate: 11e6, latencyMode: 'realtime' });
  for (let count = 0; count < frames; count++) {
    const shown = await new Promise<VideoFrameCallbackMetadata>((take) =>
      video.requestVideoFrameCallback((_, about) => take(about)),
    );
    const frame = new VideoFrame(video, { timestamp: 1000 * shown.captureTime! });
    encoder.encode(frame);
    frame.close();
  }
  await encoder.flush();
  return delays;
}

// Only a page from this machine, or a secure one, is given a camera.
const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
await once(server, 'listening');
const args = ['--use-fake-device-for-media-stream=fps=60', '--use-fake-ui-for-media-stream'];
const browser = await chromium.launch({ executablePath: findChromium(), args });
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  console.log(JSON.stringify(await page.evaluate(capture)));
} finally {
  await browser.close();
  server.close();
}
