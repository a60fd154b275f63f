// The same ray-traced plays, saved and spoiled in the ways that cameras and editors do.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { Random } from '../../../src/maths/random.ts';
import { ruleLonePlay } from '../../../src/referee/lone-play.ts';
import { openVideo } from '../../../src/video/files/open-video.ts';
import { resized } from '../../../src/video/pictures/resize.ts';
import { makeVideo, scratchFolder } from '../../video/media.ts';

const FOLDER = join(import.meta.dirname, '../../../fixtures/ray-traced/classic');
const INTERCEPTION = { call: 'interception', at: { x: expect.closeTo(63.4, 0), y: expect.closeTo(23.4, 0) } };
const file = scratchFolder();

async function callsOn(frames) {
  const table = await loadTable(join(FOLDER, 'calibration.json'));
  const { calls } = await ruleLonePlay(table, frames, { play: 'pass', line: 71, toward: 'left' });
  return calls.map(({ call }) => call);
}

async function framesOf(clip: string) {
  const frames = [];
  for await (const frame of openVideo(join(FOLDER, clip))) frames.push(frame);
  return frames;
}

function upsideDown({ width, height, y, u, v }) {
  return { width, height, y: y.toReversed(), u: u.toReversed(), v: v.toReversed() };
}

/** A quarter turn to the left. */
function sideways({ width, height, y, u, v }) {
  const turned = (plane: Uint8Array, across: number, down: number) => {
    const out = new Uint8Array(plane.length);
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++)
        out[(across - 1 - column) * down + row] = plane[row * across + column];
    }
    return out;
  };
  const [cu, cv] = [u, v].map((plane) => turned(plane, width / 2, height / 2));
  return { width: height, height: width, y: turned(y, width, height), u: cu, v: cv };
}

test.each([
  ['sideways with a rotation flag', 'play.mov', sideways, [0, 1, -1, 0]],
  ['upside down with a rotation flag', 'play.mp4', upsideDown, [-1, 0, 0, -1]],
  ['smaller, in Matroska', 'play.mkv', (frame) => resized(frame, 960, 540), undefined],
])('a play saved %s gets the same call', async (_, name, change, matrix) => {
  const frames = await framesOf('pass-02.mp4');
  const { width, height } = change(frames[0]);
  const settings = { preset: 'ultrafast', crf: 16 };
  const draw = (number: number) => change(frames[number]);
  const path = makeVideo(file(name), { width, height, fps: 60, frames: frames.length, draw, matrix, settings });
  expect(await callsOn(openVideo(path))).toMatchObject([INTERCEPTION]);
});

function dropped(frames) {
  const random = new Random(3);
  return frames.filter((_, i) => i === 0 || !random.chance(0.2)).map((frame, index) => ({ ...frame, index }));
}

function flickering(frames) {
  return frames.map((frame) => {
    const y = frame.y.slice();
    for (let row = 0; row < frame.height; row++) {
      const gain = 1 + 0.08 * Math.sin(2 * Math.PI * ((2.5 * row) / frame.height + 0.37 * frame.index));
      for (let at = row * frame.width; at < (row + 1) * frame.width; at++)
        y[at] = Math.min(255, 16.5 + (y[at] - 16) * gain);
    }
    return { ...frame, y };
  });
}

describe.each([
  ['a fifth of its frames dropped', dropped],
  ['bands of flicker rolling over it', flickering],
])('with %s', (_, spoil) => {
  test('an interception is the same call or a doubt', async () => {
    const calls = await callsOn(spoil(await framesOf('pass-02.mp4')));
    expect(calls).toMatchObject([calls[0]?.doubt ? { call: 'incomplete' } : INTERCEPTION]);
  });

  test('a bounce into a defender is still no award', async () => {
    expect(await callsOn(spoil(await framesOf('pass-04.mp4')))).toMatchObject([{ call: 'incomplete' }]);
  });
});
