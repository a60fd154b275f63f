import { expect, test } from 'vitest';
import { trialOf } from '../../../src/bench/throws/trials.ts';
import { distance } from '../../../src/calibration/units.ts';
import { maxBy } from '../../../src/maths/statistics.ts';
import { Film } from '../../../src/simulator/film/film.ts';
import { observe } from '../../../src/vision/vision.ts';

// On these two tables the camera is about 40 degrees off overhead, and the finder sees figures between the linemen.
test.each([110230, 110662])('nobody is followed onto his neighbour in the crowd of throw %i', async (seed) => {
  const { venue, timeline, from } = trialOf(seed);
  const film = new Film(venue);
  const thingsAt = (time) => timeline.at(from + time).things;
  const isWho = new Map();
  const offMm = [];
  for await (const seen of observe(film.table, film.frames(timeline, { from, to: timeline.runs[0].off }))) {
    const things = thingsAt(seen.time);
    const nearest = (to) => maxBy(things.keys(), (i) => (things[i] ? -distance(things[i].centre, to) : -Infinity));
    for (const { id, centre } of seen.pieces ?? []) isWho.set(id, nearest(centre));
    for (const { id, centre } of seen.poses ?? []) offMm.push(distance(centre, things[isWho.get(id)].centre));
  }
  expect(offMm.length).toBeGreaterThan(22 * 10);
  expect(Math.max(...offMm)).toBeLessThan(9);
});
