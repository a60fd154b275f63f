import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/maths/random.ts';
import { engagement } from '../../../src/officiating/run/engaged.ts';
import { momentOf } from '../../../src/officiating/run/moment.ts';
import { Run } from '../../../src/officiating/run/run.ts';
import { apply, DEFAULT_SETTINGS, inEndZone, inField, newGame } from '../../../src/rules/index.ts';
import { BASE, CAMERA, FIELD } from '../../generated/studio.ts';

const YARD = FIELD.lengthMm / 100;
const { lengthMm: LONG, widthMm: WIDE } = BASE;
const SPEED = 100;

const after = (state, ...events) =>
  events.reduce((before, event) => {
    const outcome = apply(before, event);
    if (!('state' in outcome)) throw new Error(JSON.stringify(outcome));
    return outcome.state;
  }, state);

const downAt = (ballOn, settings = {}, homeAttacks = 'right') =>
  after(newGame(settings), { type: 'situation', next: 'down', possession: 'home', ballOn, homeAttacks });

const figure = (id, role, x, y, more = {}) => ({
  ...BASE,
  id,
  role,
  side: role === 'defender' ? 'defense' : 'offense',
  centre: { x, y },
  heading: role === 'defender' ? Math.PI : 0,
  errorMm: 0.3,
  sure: true,
  hidden: false,
  ...more,
});

/** Runs toward the right from `from`, and stops dead at `until`. */
const runner = (time, from, until = Infinity) => Math.min(until, from + SPEED * time);

/** Plays `at(time)` to the judge with the noise of real measurement. Figure 0 has the ball. */
function watch(state, at, { seconds = 2.5, fps = 60, lostAt = -1 } = {}) {
  const random = new Random(7);
  const run = new Run({ field: FIELD, camera: CAMERA }, state, 0);
  let whistle: number | undefined;
  for (let frame = 0; frame < seconds * fps; frame++) {
    const time = frame / fps;
    const figures = at(time).map((each) => ({
      ...each,
      centre: { x: each.centre.x + random.normal(0.15), y: each.centre.y + random.normal(0.15) },
    }));
    const measured = new Set(figures.filter(({ hidden, toppled }) => !hidden && !toppled).map(({ id }) => id));
    run.see([{ time, frame, figures, measured, afterLoss: frame === lostAt }]);
    if (run.dead) whistle ??= time;
  }
  const call = run.finish();
  return { call, whistle, next: call && after(state, ...call.events) };
}

/** A back runs at a standing defender, and his forward point stops at `stopMm`. */
const headOn =
  (stopMm, role = 'skill', more = {}) =>
  (time) => [
    figure(0, role, runner(time, stopMm - LONG / 2 - SPEED, stopMm - LONG / 2), 0),
    figure(1, 'defender', stopMm + LONG / 2, 3, more),
  ];

describe('tackles (BASE-24, BASE-25)', () => {
  test.each([30, 60])('the first contact ends the run, with a prompt whistle, at %i fps', (fps) => {
    const { call, whistle, next } = watch(downAt(40), headOn(44 * YARD), { fps });
    expect(call).toMatchObject({ call: 'tackled', doubt: null, straddle: false, seen: 'Tackled at the 44' });
    expect(call.time).toBeCloseTo(1, 1);
    expect(call.evidence.involved).toEqual([0, 1]);
    expect(whistle).toBeLessThan(1.2);
    expect(next.down).toBe(2);
    expect(next.ballOn).toBeCloseTo(44, 0);
  });

  test('the spot is where he was hit, not where he drifts', () => {
    const { call } = watch(downAt(40), (time) => {
      const x = 44 * YARD - LONG / 2 + (time - 1) * (time < 1 ? SPEED : 45);
      return [figure(0, 'skill', x, 0), figure(1, 'defender', Math.max(x + LONG, 44 * YARD + LONG / 2), 0)];
    });
    expect(Math.abs(call.at.x - 44)).toBeLessThan(0.3);
  });

  test("a teammate's push is no tackle", () => {
    const pushed = (time) => [
      figure(0, 'skill', runner(time, 250), 0),
      figure(1, 'lineman', runner(time, 250) - LONG, 0),
    ];
    expect(watch(downAt(40), pushed).call).toBeUndefined();
  });

  const passing = (gapMm) => (time) => [
    figure(0, 'skill', runner(time, 200), 0),
    figure(1, 'defender', 400 - SPEED * time, WIDE + gapMm),
  ];

  test('brushing past, clear of the band, is no tackle', () => {
    expect(watch(downAt(40), passing(2)).call).toBeUndefined();
  });

  test('BASE-31: a graze with no jolt is put to the table, with its margin', () => {
    const slowly = (time) => passing(0.25 + 8 * Math.abs(time - 1))(time);
    const { call, whistle } = watch(downAt(40), slowly);
    expect(whistle).toBeUndefined();
    expect(call).toMatchObject({ doubt: 'near-contact', events: [] });
    expect(call.answers.map(({ events }) => events.length).sort()).toEqual([0, 1]);
    expect(Math.abs(call.evidence.margin.mm)).toBeLessThan(call.evidence.margin.bandMm);
  });

  test('a brush along the side, in the upper part of the band, is put to the table too', () => {
    const brushing = (time) => [figure(0, 'skill', runner(time, 200), 0), figure(1, 'defender', 300, WIDE + 0.9)];
    expect(watch(downAt(40), brushing).call).toMatchObject({ doubt: 'near-contact', events: [] });
  });

  test('so is a dead stop just outside the band, but not one well outside it', () => {
    const shortBy = (mm) => headOn(44 * YARD, 'skill', { centre: { x: 44 * YARD + LONG / 2 + mm, y: 0 } });
    expect(watch(downAt(40), shortBy(1.6)).call).toMatchObject({ doubt: 'near-contact', events: [] });
    expect(watch(downAt(40), shortBy(3)).call).toBeUndefined();
  });

  test('a base that is poorly measured blows no whistle', () => {
    const { call, whistle } = watch(downAt(40), headOn(44 * YARD, 'skill', { errorMm: 1.1 }));
    expect([call.doubt, whistle]).toEqual(['near-contact', undefined]);
  });

  test.each([
    [[], null],
    [[2], 'unsure-carrier'],
  ])('a carrier who may have changed places with the teammates %j has the doubt %s', (mayBe, doubt) => {
    const at = (time) => [...headOn(44 * YARD)(time), figure(2, 'skill', 200, 60)];
    const run = new Run({ field: FIELD, camera: CAMERA }, downAt(40), 0);
    for (let frame = 0; frame < 120; frame++) {
      const poses = at(frame / 60).map((each) => ({ ...each, seen: 'measured', ...(each.id === 0 && { mayBe }) }));
      run.see([momentOf(at(0), { kind: 'motion', frame, time: frame / 60, poses })]);
    }
    expect(run.finish()).toMatchObject({ call: 'tackled', doubt });
  });

  test('under front-of-base, running into the back of a defender is no tackle', () => {
    const state = downAt(40, { tackle: 'front-of-base' });
    expect(watch(state, headOn(44 * YARD, 'skill', { heading: 0 })).call).toBeUndefined();
    expect(watch(state, headOn(44 * YARD)).call).toMatchObject({ call: 'tackled', doubt: null });
  });

  test('the base-centre setting spots the ball at the centre', () => {
    const { next } = watch(downAt(40, { spot: 'base-centre' }), headOn(46 * YARD));
    expect(next.ballOn).toBeCloseTo(46 - LONG / 2 / YARD, 0);
  });

  test('PASS-19: a quarterback stopped behind the line is sacked', () => {
    const { call } = watch(downAt(40), headOn(34 * YARD, 'quarterback'));
    expect(call).toMatchObject({ seen: 'Sacked at the 34', events: [{ ends: 'tackle', passing: true }] });
  });

  test.each([
    ['unsure-team', headOn(44 * YARD, 'skill', { sure: false }), {}],
    ['hidden-at-contact', headOn(44 * YARD, 'skill', { hidden: true }), {}],
    ['near-contact', (time) => headOn(44 * YARD, 'skill', { lengthMm: time > 0.9 ? LONG + 30 : LONG })(time), {}],
    ['frames-lost', headOn(44 * YARD), { lostAt: 20 }],
    ['near-line-to-gain', headOn(50 * YARD), {}],
  ])('%s is a doubt, and every answer offered is one that the rules accept', (doubt, at, options) => {
    const { call } = watch(downAt(40), at, options);
    expect(call).toMatchObject({ doubt, events: [] });
    expect(call.answers.length).toBeGreaterThan(0);
    for (const { events } of call.answers) after(downAt(40), ...events);
  });
});

describe.each(['right', 'left'])('goal lines (GL-1, GL-2, GL-7), attacking %s', (toward) => {
  const mirrored = (at) => (time) =>
    at(time).map((each) =>
      toward === 'right'
        ? each
        : { ...each, centre: { x: FIELD.lengthMm - each.centre.x, y: each.centre.y }, heading: Math.PI - each.heading },
    );
  const from = (ballOn, at) => watch(downAt(ballOn, {}, toward), mirrored(at));
  const cleared = FIELD.lengthMm + FIELD.stripeMm / 2 + LONG;

  test('a touchdown is scored as the whole base clears the stripe, even in the margin (BND-4)', () => {
    const { call, next } = from(95, (time) => [figure(0, 'skill', runner(time, cleared - LONG / 2 - SPEED, 700), 210)]);
    expect(call).toMatchObject({ call: 'touchdown', doubt: null, straddle: false });
    expect(call.time).toBeCloseTo(1, 1);
    expect(next.score.home).toBe(6);
  });

  test('a tackle with the base still on the stripe puts the ball at the 1', () => {
    const { call, next } = from(95, headOn(cleared - 3));
    expect(call).toMatchObject({ call: 'tackled', doubt: null, straddle: true });
    expect(next).toMatchObject({ ballOn: 99, score: { home: 0 } });
  });

  test('a tackle at the very edge of the stripe is put to the table', () => {
    const { call } = from(95, headOn(cleared));
    expect(call.doubt).toBe('near-goal-line');
    expect(call.answers.map(({ events }) => events[0].to.zone).sort()).toEqual(['end-zone', 'stripe']);
  });

  const trapped = (frontMm) => (time) => [
    figure(0, 'quarterback', frontMm - LONG / 2, 0),
    figure(1, 'defender', Math.max(frontMm + LONG / 2, frontMm + LONG / 2 + SPEED * (1 - time)), 0),
  ];

  test('BASE-9: down wholly inside his own end zone is a safety', () => {
    const { call, next } = from(3, trapped(-6));
    expect(call).toMatchObject({ call: 'safety', doubt: null });
    expect(next.score.away).toBe(2);
  });

  test('GL-5: down astride his own goal line is no safety', () => {
    const { call, next } = from(3, trapped(4));
    expect(call).toMatchObject({ call: 'tackled', doubt: null, straddle: true });
    expect(next).toMatchObject({ ballOn: 1, score: { away: 0 } });
  });
});

test('BND-1, BND-3: he is out at the wall, not at the sideline', () => {
  const y = (time) => Math.min(FIELD.walls.bottom - WIDE / 2, FIELD.walls.bottom - WIDE / 2 + 50 * (time - 1));
  const { call } = watch(downAt(40), (time) => [
    figure(0, 'skill', runner(time, 44 * YARD - LONG / 2 - SPEED), y(time)),
  ]);
  expect(call).toMatchObject({ call: 'out-of-bounds', doubt: null });
  expect(Math.abs(call.at.x - 44)).toBeLessThan(0.4);
});

describe('the wrong way (BASE-27)', () => {
  const turning = (role, farthestMm) => (time) => [figure(0, role, farthestMm - LONG / 2 - 60 * Math.abs(time - 1), 0)];

  test('a base length back from his farthest point, he is down there', () => {
    const { call, next } = watch(downAt(40), turning('skill', 45 * YARD));
    expect(call).toMatchObject({ doubt: null, events: [{ ends: 'wrong-way' }] });
    expect(call.time).toBeCloseTo(1 + LONG / 60, 1);
    expect(next.ballOn).toBeCloseTo(45, 0);
  });

  test('a passer behind the line may drop back, and play-on tables never call it', () => {
    expect(watch(downAt(40), turning('quarterback', 35 * YARD)).call).toBeUndefined();
    expect(watch(downAt(40, { wrongWay: 'play-on' }), turning('skill', 45 * YARD)).call).toBeUndefined();
  });
});

describe('a carrier on the ground', () => {
  const falling = (at, when) => (time) =>
    at(time).map((each) => (each.id === 0 && time > when ? { ...each, toppled: true } : each));
  const alone = (time) => [figure(0, 'skill', runner(time, 44 * YARD - LONG / 2 - SPEED), 0)];

  test('PEN-8: toppled by the tackle is roughing, spotted at the contact', () => {
    const { call, next } = watch(downAt(40), falling(headOn(44 * YARD), 1.3));
    expect(call).toMatchObject({ call: 'roughing', doubt: null });
    expect(next.ballOn).toBeCloseTo(59, 0);
  });

  test('lost from sight just after the tackle, he may have been', () => {
    const lost = (time) =>
      headOn(44 * YARD)(time).map((each) => (each.id === 0 && time > 1.2 ? { ...each, hidden: true } : each));
    expect(watch(downAt(40), lost).call.doubt).toBe('maybe-toppled');
  });

  test('a fall among teammates is put to the table, with no whistle', () => {
    const pushed = (time) => [...alone(time), figure(1, 'lineman', alone(time)[0].centre.x - LONG, 0)];
    const { call, whistle } = watch(downAt(40), falling(pushed, 1));
    expect([call.doubt, whistle]).toEqual(['maybe-fell', undefined]);
    expect(call.answers.map(({ events }) => events[0]?.ends)).toEqual([undefined, 'fell']);
  });

  test('BASE-28: an untouched fall is down, unless the table plays on', () => {
    expect(watch(downAt(40), falling(alone, 1)).call.events).toMatchObject([{ ends: 'fell' }]);
    expect(watch(downAt(40, { fallenCarrier: 'play-on' }), falling(alone, 1)).call).toBeUndefined();
  });
});

describe('returns', () => {
  const intercepted = (at) => after(downAt(80), { type: 'throw', path: [{ hit: 'opponent', at }] });
  /** The interceptor runs left until his forward point is at `stopMm`. */
  const back = (stopMm, startMm) => (time) => [
    figure(0, 'defender', Math.max(stopMm, startMm - SPEED * time) + LONG / 2, 0),
    figure(1, 'skill', stopMm - LONG / 2, 0),
  ];

  test('an interceptor runs the other way, and the offense tackles', () => {
    const { next } = watch(intercepted(inField(90)), back(75 * YARD, 90 * YARD));
    expect(next.possession).toBe('away');
    expect(next.ballOn).toBeCloseTo(25, 0);
  });

  test('PASS-17: down without having left his end zone, he has a touchback', () => {
    const { call, next } = watch(intercepted(inEndZone('far')), back(101.5 * YARD, 107 * YARD));
    expect(call.call).toBe('tackled');
    expect(next).toMatchObject({ possession: 'away', ballOn: 20, score: { home: 0 } });
  });
});

test.each([
  ['free', figure(1, 'defender', 300 + LONG + 3, 0), 0, { doubtful: false }],
  ['against a teammate', figure(1, 'lineman', 300 + LONG, 0), 0, { doubtful: false }],
  ['against an opponent', figure(1, 'defender', 300 + LONG, 0), 0, { touching: 'opponent', doubtful: false }],
  ['a hair from an opponent', figure(1, 'defender', 300 + LONG + 0.9, 0), 0, { touching: 'opponent', doubtful: true }],
  ['at the wall', figure(1, 'defender', 500, 0), FIELD.walls.top + WIDE / 2, { touching: 'wall', doubtful: false }],
])('PASS-15: a catcher %s', (_, other, y, expected) => {
  const catcher = figure(0, 'skill', 300, y);
  const { clearance: _clearance, ...found } = engagement(FIELD, DEFAULT_SETTINGS, catcher, [catcher, other]);
  expect(found).toEqual(expected);
});
