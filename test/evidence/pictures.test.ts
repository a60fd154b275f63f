import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawEvidence, framesNeeded } from '../../src/evidence/pictures.ts';
import { strobe } from '../../src/evidence/strobe.ts';
import { judgePass } from '../../src/officiating/pass/judge.ts';
import { passPlay } from '../generated/pass-plays.ts';

const { sighting, setting, filmed } = passPlay({ seed: 22, at: 'defender', aim: 'chest', lit: false });
const { camera } = setting.table;
const call = JSON.parse(JSON.stringify(judgePass(sighting, setting)));
const at = ({ u, v }) => Math.round(v) * camera.width + Math.round(u);
const frames = filmed(sighting.exposures.at(-1).time).frames.map((frame) => {
  const ball = call.evidence.ball.find((each) => each.frame === frame.index);
  return { ...frame, y: ball ? frame.y.with(at(ball.pixel), 200) : frame.y };
});

/** How many pixels of a PNG have exactly the colour `hex`. */
async function pixelsOf(png: Buffer, hex: string): Promise<number> {
  const data = await sharp(png).raw().toBuffer();
  let count = 0;
  for (let i = 0; i < data.length; i += 3) count += Number(data.readUIntBE(i, 3) === Number.parseInt(hex, 16));
  return count;
}

test('the strobe picture shows the ball of every frame, and reads no frame it does not need', async () => {
  const read = [];
  const counted = function* () {
    for (const frame of frames) yield read.push(frame.index) && frame;
  };
  const { y } = await strobe(call, camera, counted());
  expect(Math.min(...call.evidence.ball.map(({ pixel }) => y[at(pixel)]))).toBeGreaterThanOrEqual(200);
  expect(read.at(-1)).toBe(framesNeeded(call).to);
});

test('a stored call is drawn with its bases and its contact', async () => {
  const png = await drawEvidence(call, camera, frames);
  expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 1400, height: 880 });
  expect(await pixelsOf(png, 'ff6b5e')).toBeGreaterThan(300);
  expect(await pixelsOf(png, 'ffd21f')).toBeGreaterThan(100);
});

test('a run at the edge of the picture, with markup in its words, is drawn from one frame', async () => {
  const margin = { of: '<b>gap</b> & "more"', mm: -0.4, bandMm: 0.9, pixel: { u: 2, v: camera.height + 40 } };
  const evidence = { ...call.evidence, ball: [], contacts: [], rivals: [], margin };
  const run = { ...call, play: 'run', call: 'tackled', doubt: 'too-close', seen: '</svg>\u0007'.repeat(60), evidence };
  expect(framesNeeded(run)).toEqual({ from: call.frame, to: call.frame });
  expect(await pixelsOf(await drawEvidence(run, camera, [frames[call.frame]]), 'ffd21f')).toBeGreaterThan(300);
});

test('a clip with no frames is refused', async () => {
  await expect(drawEvidence(call, camera, [])).rejects.toThrow(/has no frames/);
});
