import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { progressText } from '../../src/cli/progress.ts';
import { VideoTrack } from '../../src/video/files/track.ts';
import { scratch } from '../scratch.ts';
import { erase, scramble } from '../video/media.ts';
import { refn } from './run-refn.ts';

const fixture = (path) => join(import.meta.dirname, '../../fixtures/ray-traced', path);
const CALIBRATION = ['--calibration', fixture('classic/calibration.json')];
const PASS = ['--play', 'pass', '--los', '71', '--toward', 'left'];

describe('refn rule', () => {
  test('gives a person the ruling, what was seen and the rule, and draws the evidence', async () => {
    const evidence = join(scratch(), 'throw.png');
    const { stdout } = refn('rule', fixture('classic/pass-02.mp4'), ...CALIBRATION, ...PASS, '--evidence', evidence);
    expect(stdout).toMatch(/^Attempt 1: interception\. Hit a defender on the fly at the 3\d, \d+ mm up \(PASS-2\)\.$/m);
    expect((await sharp(evidence).metadata()).format).toBe('png');
  });

  test.each([
    ['scrambled', scramble],
    ['wiped', erase],
  ])('with the frames at the contact %s, the same throw gives a warning and a doubt', async (_, harm) => {
    const bytes = readFileSync(fixture('classic/pass-02.mp4'));
    const track = await VideoTrack.open(fixture('classic/pass-02.mp4'), 'the clip');
    for (let entry = track.read(); entry; entry = track.read()) {
      // Whole, it is intercepted at 2.72 s.
      if (Math.abs(entry.stamp - 2.72) > 0.04) continue;
      const packet = bytes.subarray(Number(entry.place.byte)).subarray(0, entry.place.size);
      packet.set(harm(packet));
    }
    track.close();
    const clip = join(scratch(), 'corrupt.mp4');
    writeFileSync(clip, bytes);

    const { status, stdout, stderr } = refn('rule', clip, ...CALIBRATION, ...PASS, '--json');
    expect(status).toBe(0);
    expect(stderr).toMatch(/is damaged at 2\.\d+ s/);
    expect(JSON.parse(stdout).calls).toMatchObject([{ call: 'incomplete', doubt: 'frames-lost' }]);
  });

  test('a clip with no throw gives no call', () => {
    const run = ['--play', 'pass', '--los', '66', '--toward', 'right', '--json'];
    const { status, stdout } = refn('rule', fixture('classic/run-01.mp4'), ...CALIBRATION, ...run);
    expect([status, JSON.parse(stdout).calls]).toEqual([0, []]);
  });

  test('a clip of another kind of play gives no call, and says what it shows', () => {
    const { stdout } = refn('rule', fixture('classic/pass-02.mp4'), ...CALIBRATION, ...PASS.with(1, 'run'));
    expect(stdout).toMatch(/^No call\..*\nNote: Seen instead: Hit a defender on the fly/);
  });

  const refusal = (clip, calibration = CALIBRATION) => {
    const { status, stdout, stderr } = refn('rule', clip, ...calibration, ...PASS);
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
    return stderr;
  };

  test('a missing or empty file is refused in one line', () => {
    const clip = join(scratch(), 'clip.mp4');
    expect(refusal(clip)).toContain(clip);
    writeFileSync(clip, '');
    expect(refusal(clip)).toMatch(/empty/);
  });

  test('a picture with no field is refused in one line', async () => {
    const picture = join(scratch(), 'wall.png');
    await sharp({ create: { width: 1280, height: 720, channels: 3, background: 'tan' } }).toFile(picture);
    expect(refusal(picture)).toMatch(/no field.*calibrate again/);
  });

  test("another table's calibration is refused in one line", () => {
    const other = ['--calibration', fixture('phone/calibration.json')];
    expect(refusal(fixture('classic/kickoff-02.mp4'), other)).toMatch(/another table/);
  });
});

describe('refn game', () => {
  const START = ['--kicking', 'home', '--toward', 'left'];

  test('rules a recording and saves it as a game', () => {
    const data = scratch();
    const { stdout } = refn(
      'game',
      fixture('classic/kickoff-02.mp4'),
      ...CALIBRATION,
      ...START,
      '--data',
      data,
      '--json',
    );
    const { plays, game } = JSON.parse(stdout);
    expect(plays).toMatchObject([{ calls: [{ call: 'returnable', straddle: true }] }]);
    expect(existsSync(join(data, 'games', game))).toBe(true);
  });

  test('a file that cannot be read leaves no empty game behind', () => {
    const data = scratch();
    expect(refn('game', join(data, 'none.mp4'), ...CALIBRATION, ...START, '--data', data).status).toBe(1);
    expect(readdirSync(join(data, 'games'))).toEqual([]);
  });

  test('progress gives the time left', () => {
    expect(progressText(0.25, 10_000)).toBe('25%, about 30 s left');
    expect(progressText(0.1, 60_000)).toBe('10%, about 9 min left');
  });
});

test('refn doctor reports on each part, and one problem hides no other', () => {
  const notAFolder = join(scratch(), 'file');
  writeFileSync(notAFolder, '');
  const { status, stdout } = refn('doctor', '--data', notAFolder, '--json');
  expect(status).toBe(1);
  expect(Object.fromEntries(JSON.parse(stdout).findings.map(({ name, ok }) => [name, ok]))).toEqual({
    Node: true,
    Decoder: true,
    'TensorFlow backend': true,
    'Data folder': false,
    Speed: true,
    Pictures: true,
    Cameras: true,
    Machine: true,
    refn: true,
  });
});
