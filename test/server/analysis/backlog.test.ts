import { expect, test } from 'vitest';
import { Backlog } from '../../../src/server/analysis/backlog.ts';

/** Ten seconds at 60 fps reach a worker that can study only `fps` frames a second. */
function film(fps: number, { codec = 'jpeg', mayThin = true } = {}) {
  const sent = [];
  const backlog = Object.assign(new Backlog((delivery) => sent.push(delivery)), { mayThin });
  for (let frame = 0, done = 0; frame < 600; frame++) {
    backlog.add({ codec, data: new Uint8Array(1), key: true, time: frame / 60 });
    for (; done < Math.min(sent.length, (frame * fps) / 60); done++) backlog.done();
  }
  return { behind: backlog.seconds, sent };
}

test('between plays, a machine too slow for 60 JPEGs a second keeps up on 30, and counts those left out', () => {
  const { behind, sent } = film(35);
  expect(behind).toBeLessThan(2.1);
  let frame = -1;
  for (const { chunk, thinned, afterDrop } of sent) {
    frame += 1 + thinned;
    expect([chunk.time, thinned <= 1, afterDrop]).toEqual([frame / 60, true, false]);
  }
});

test.each([
  ['a machine that keeps up', 60, {}],
  ['a play', 35, { mayThin: false }],
  ['H.264, whose frames need those before them,', 35, { codec: 'h264' }],
])('%s loses no frame', (_, fps, options) => {
  const { sent } = film(fps, options);
  expect(sent.map(({ chunk }) => chunk.time)).toEqual(sent.map((_, frame) => frame / 60));
});
