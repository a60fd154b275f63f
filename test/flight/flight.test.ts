import { describe, expect, test } from 'vitest';
import { distance } from '../../src/calibration/units.ts';
import { fitFlights } from '../../src/flight/flight.ts';
import { mean, steps } from '../../src/maths/statistics.ts';
import { passPlay } from '../generated/pass-plays.ts';

function fitted(plan) {
  const { sighting, setting, truth } = passPlay(plan);
  const flights = fitFlights(sighting, { ...setting, launch: 'throw' });
  return { flights, best: flights[0], truth };
}

describe('the height of a hit on the fly', () => {
  const errors = (lit: boolean) =>
    steps(1, 6).flatMap((seed) => {
      const { best, truth } = fitted({ seed, at: 'skill', aim: 'chest', lit });
      const [hit] = best.contacts;
      const found = truth.onTheFly && hit?.figure === truth.hit.figure.id;
      return found ? [{ mm: Math.abs(hit.at.z - truth.hit.at.z), claimed: hit.errorMm.z, shadows: best.shadows }] : [];
    });

  test('is within its error band, and the shadow narrows both', () => {
    const [lit, unlit] = [errors(true), errors(false)];
    expect(Math.min(lit.length, unlit.length)).toBeGreaterThanOrEqual(5);
    for (const { mm, claimed } of [...lit, ...unlit]) expect(mm).toBeLessThan(3 * claimed + 2);
    expect(unlit.map(({ shadows }) => shadows)).toEqual(unlit.map(() => 0));
    expect(mean(lit.map(({ mm }) => mm))).toBeLessThan(4);
    expect(mean(lit.map(({ claimed }) => claimed))).toBeLessThan(mean(unlit.map(({ claimed }) => claimed)));
  });
});

test.each([30, 60, 120])('at %i fps a bounce is placed to a few millimetres', (fps) => {
  const { best, truth } = fitted({ seed: 9, at: 'skill', aim: 'bounce', fps });
  expect(truth.contacts[0].figure).toBeUndefined();
  expect(best.contacts[0].with).toBe('surface');
  expect(distance(best.contacts[0].at, truth.contacts[0].at)).toBeLessThan(fps < 60 ? 12 : 6);
});

test('explanations come likeliest first and share all the belief', () => {
  const chances = fitted({ seed: 2, at: 'defender', aim: 'short-hop' }).flights.map(({ chance }) => chance);
  expect(chances.length).toBeGreaterThan(3);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(mean(chances) * chances.length).toBeCloseTo(1, 9);
});

test('a ball seen once has no flight', () => {
  const { sighting, setting } = passPlay({ seed: 1, at: 'skill', aim: 'chest' });
  expect(fitFlights({ ...sighting, streaks: sighting.streaks.slice(0, 1) }, { ...setting, launch: 'throw' })).toEqual(
    [],
  );
});
