import { expect, test } from 'vitest';
import { OVERLAP_SECONDS, spliced } from '../../src/observations/splice.ts';
import { stageGame } from '../../src/simulator/index.ts';
import { refereed } from '../referee/staged.ts';

const SECTION_SECONDS = 25;

/** What a run of vision would report from `start`: it finds the pieces where they stand, and numbers them its own way. */
function watchedFrom(start, observations) {
  const own = (each) => ({ ...each, id: 9000 + start - each.id, mayBe: each.mayBe?.map((id) => 9000 + start - id) });
  const within = observations.filter(({ time }) => time >= start && time <= start + SECTION_SECONDS + OVERLAP_SECONDS);
  return within.map((seen) => ({ ...seen, pieces: seen.pieces?.map(own), poses: seen.poses?.map(own) }));
}

async function joined(observations, failure?: Error) {
  async function* section(start) {
    yield* watchedFrom(start, observations);
    if (failure) throw failure;
  }
  const all = [];
  const sectionAt = async (n) => ({ observations: section(n * SECTION_SECONDS), until: (n + 1) * SECTION_SECONDS });
  try {
    for await (const seen of spliced(sectionAt)) all.push(seen);
  } catch (error) {
    all.push(error);
  }
  return all;
}

test('a game that is watched in sections is ruled as if watched in one go', async () => {
  const staged = stageGame({ seed: 1, plays: 8 });
  const observations = await joined(staged.observations);
  const times = (all) => all.filter(({ kind }) => kind !== 'view').map(({ kind, time }) => `${kind} ${time}`);
  const ruled = ({ game, calls }) => [game.state, calls.map(({ call }) => call), game.questions.length];
  expect(observations.at(-1).time).toBeGreaterThan(4 * SECTION_SECONDS);
  expect(times(observations)).toEqual(times(staged.observations));
  expect(ruled(refereed(staged, { observations }))).toEqual(ruled(refereed(staged)));
});

const running = Array.from({ length: 700 }, (_, frame) => ({
  kind: frame < 699 ? 'motion' : 'end',
  frame,
  time: frame / 10,
  poses: [{ id: 1, centre: { x: frame / 10, y: 0 } }],
}));

test('with no quiet moment to join them at, the join is a cut, and a piece keeps its number', async () => {
  const observations = await joined(running);
  expect(observations.filter(({ kind }) => kind === 'fault')).toMatchObject([{ fault: 'cut', time: 48 }]);
  expect(new Set(observations.flatMap(({ kind, poses }) => (kind === 'motion' ? poses[0].id : [])))).toEqual(
    new Set([0]),
  );
});

test('a field that stays lost across a join is reported once, and again when it is lost anew', async () => {
  const lost = { kind: 'fault', fault: 'field-lost' };
  const seen = Object.entries({
    30: lost,
    40: { kind: 'progress' },
    60: { kind: 'view' },
    65: lost,
    70: { kind: 'end' },
  });
  const observations = await joined(seen.map(([time, each]) => ({ ...each, frame: Number(time), time: Number(time) })));
  expect(observations.filter(({ kind }) => kind === 'fault').map(({ time }) => time)).toEqual([30, 65]);
});

test('all that was seen before a failure is given', async () => {
  const failure = new Error('The disk has gone');
  expect((await joined(running, failure)).slice(-2)).toMatchObject([{ time: 55 }, failure]);
});

test('a pause in the recording may be longer than a section', async () => {
  const paused = [running[0], { ...running[1], time: 140 }, { ...running.at(-1), time: 141 }];
  expect((await joined(paused)).map(({ time }) => time)).toEqual([0, 140, 141]);
});
