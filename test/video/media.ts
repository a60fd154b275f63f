// Makes the small videos that the tests read, with the same FFmpeg but none of the product's writing code.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { AV_CODEC_FLAG_GLOBAL_HEADER, AV_PKT_DATA_DISPLAYMATRIX, AVFMT_GLOBALHEADER } from 'node-av/constants';
import { beforeEach } from 'vitest';
import * as av from '../../src/video/ffmpeg/ffmpeg.ts';
import { openVideo } from '../../src/video/files/open-video.ts';
import { scratch } from '../scratch.ts';

export const [WIDTH, HEIGHT] = [96, 64];

/** Gives each test an empty folder, and returns a way to name files in it. */
export function scratchFolder() {
  let folder = '';
  beforeEach(() => {
    folder = scratch();
  });
  return (name) => join(folder, name);
}

/** A drifting texture, with a white square in the top left corner and a black one to its right. */
export function testCard(number, width = WIDTH, height = HEIGHT) {
  const y = Uint8Array.from({ length: width * height }, (_, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    if (row < 16 && column < 32) return column < 16 ? 235 : 16;
    return 125 + 30 * Math.sin((column + 1.3 * number) / 3) + 30 * Math.sin((row * column) / 90 - number / 5);
  });
  const chroma = (value) => new Uint8Array(Math.ceil(width / 2) * Math.ceil(height / 2)).fill(value);
  return { width, height, y, u: chroma(128), v: chroma(128) };
}

function rawFrame(picture, { pixels, fullRange, interlaced }, pts) {
  let bytes = Buffer.concat([picture.y.map((y) => (fullRange ? ((y - 16) * 255) / 219 : y)), picture.u, picture.v]);
  if (pixels.includes('10')) bytes = Buffer.from(Uint16Array.from(bytes, (value) => value << 2).buffer);
  const raw = av.Frame.fromVideoBuffer(bytes, { ...picture, format: av.avGetPixFmtFromName(pixels), pts: BigInt(pts) });
  if (interlaced) raw.flags = 0b11000;
  return raw;
}

/** Encodes test cards. `ticks` gives each frame's time, in 1/fps seconds. */
export function encode(recipe, globalHeader = false) {
  const { encoder = 'libx264', pixels = 'yuv420p', fps = 30, frames = 12, settings = {} } = recipe;
  const { width = WIDTH, height = HEIGHT, draw = (number) => testCard(number, width, height) } = recipe;
  const codec = av.Codec.findEncoderByName(encoder);
  const context = new av.CodecContext();
  context.allocContext3(codec);
  Object.assign(context, { width, height, pixelFormat: av.avGetPixFmtFromName(pixels), threadCount: 1 });
  Object.assign(context, { timeBase: new av.Rational(1, fps), framerate: new av.Rational(fps, 1) });
  context.colorRange = recipe.fullRange ? 2 : 1;
  if (recipe.pixelAspect) context.sampleAspectRatio = new av.Rational(recipe.pixelAspect, 1);
  av.configure(context, { g: 12, ...(encoder === 'libx265' && { 'x265-params': 'log-level=none' }), ...settings });
  if (globalHeader) context.setFlags(AV_CODEC_FLAG_GLOBAL_HEADER);
  av.must(context.open2Sync(codec), `start ${encoder}`);
  const packets = [];
  const packet = new av.Packet();
  packet.alloc();
  const ticks = recipe.ticks ?? Array.from({ length: frames }, (_, number) => number);
  for (const [number, pts] of [...ticks, null].entries()) {
    const raw = pts === null ? null : rawFrame(draw(number), { ...recipe, pixels }, pts);
    av.must(context.sendFrameSync(raw), 'encode');
    while (context.receivePacketSync(packet) >= 0) packets.push(packet.clone());
  }
  return { context, packets };
}

/** `matrix` is the `a b c d` of a display matrix. `damage` may change each packet's bytes. */
export function makeVideo(path, recipe = {}) {
  const format = new av.FormatContext();
  av.must(format.allocOutputContext2(null, null, path), 'choose a container');
  const { context, packets } = encode(recipe, format.oformat.hasFlags(AVFMT_GLOBALHEADER));
  const stream = format.newStream();
  stream.codecpar.fromContext(context);
  stream.timeBase = context.timeBase;
  stream.sampleAspectRatio = context.sampleAspectRatio;
  if (recipe.matrix) {
    const [a, b, c, d] = recipe.matrix.map((cell) => cell << 16);
    const cells = Int32Array.of(a, b, 0, c, d, 0, 0, 0, 1 << 30);
    stream.codecpar.addCodedSideData(AV_PKT_DATA_DISPLAYMATRIX, Buffer.from(cells.buffer));
  }
  if (recipe.tags) format.metadata = av.Dictionary.fromObject(recipe.tags);
  av.configure(format, recipe.container ?? {});
  av.must(format.openOutputSync(), 'open the file');
  av.must(format.writeHeaderSync(), 'write the header');
  for (const [number, packet] of packets.entries()) {
    const { data, pts, dts, flags } = packet;
    if (recipe.damage) Object.assign(packet, { data: recipe.damage(data, number), pts, dts, flags });
    packet.duration = 1n;
    packet.rescaleTs(context.timeBase, stream.timeBase);
    av.must(format.writeFrameSync(packet), 'write a frame');
  }
  format.writeTrailerSync();
  format.closeOutputSync();
  format.freeContext();
  context.freeContext();
  return path;
}

export async function readAll(path, options = {}) {
  const [frames, warnings] = [[], []];
  for await (const frame of openVideo(path, { ...options, onWarning: (text) => warnings.push(text) }))
    frames.push(frame);
  return { frames, warnings };
}

/** What the decoder paints over damage depends on its threads' timing, so those pixels are left out. */
export const fingerprint = ({ y, u, v, ...rest }) => ({
  ...rest,
  pixels: rest.afterLoss ? 'damaged' : createHash('sha1').update(y).update(u).update(v).digest('hex'),
});

export const meanError = (a, b) => a.y.reduce((sum, y, at) => sum + Math.abs(y - b.y[at]), 0) / a.y.length;

/** Leaves H.264's start code, followed by a kind of data that decoders pass over. */
export const erase = (data) => data.fill(0x1f, 4);

export const scramble = (data) => Buffer.from(data.map((byte, at) => (at < data.length / 2 ? byte : (at * 151) | 1)));
