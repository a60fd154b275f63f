// Loaded into the reader's process in place of a camera's driver. `REFN_TEST_CAMERA` is a JSON file that gives the
// system, its devices, the video that they show and how they behave. Each opening is logged beside it.
import { appendFileSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Device, FormatContext, InputFormat } from 'node-av/lib';

const path = process.env.REFN_TEST_CAMERA;
const script = () => JSON.parse(readFileSync(path, 'utf8'));
const { platform, devices, modes, video } = script();
const INVALID = -22;

Object.defineProperty(process, 'platform', { value: platform });
Device.list = async () => devices;
Device.modes = async () => modes;
InputFormat.findInputFormat = (name) => ({ name });

const { openInput, readFrame } = FormatContext.prototype;
FormatContext.prototype.openInput = async function (url, device, options) {
  appendFileSync(`${path}.log`, `${JSON.stringify({ url, device: device.name, ...options.getAll() })}\n`);
  return options.get('video_size') === script().refuses ? INVALID : openInput.call(this, video);
};
FormatContext.prototype.readFrame = async function (packet) {
  await pause(10);
  const { mood } = script();
  if (mood === 'crashing') process.kill(process.pid, 'SIGKILL');
  if (mood === 'stuck') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  const status = await readFrame.call(this, packet);
  return status < 0 && (await this.seekFrame(0, 0n)) >= 0 ? readFrame.call(this, packet) : status;
};
