import { describe, expect, test } from 'vitest';
import { toPixel } from '../../../src/calibration/camera.ts';
import { toYards } from '../../../src/calibration/units.ts';
import { steps } from '../../../src/maths/statistics.ts';
import { judgePass } from '../../../src/officiating/pass/judge.ts';
import { apply, stateForPlay } from '../../../src/rules/index.ts';
import { sightingOf } from '../../../src/vision/ball/ball-track.ts';
import { markedSighting } from '../../../src/vision/ball/marked.ts';
import { AIMS, passPlay } from '../../generated/pass-plays.ts';

const judged = (plan) => {
  const play = passPlay(plan);
  return { ...play, call: judgePass(play.sighting, play.setting) };
};

/** The shadows are measured in rendered frames, and not taken from the simulator's word. */
const judgedOnFilm = (plan) => {
  const { sighting, filmed, setting } = passPlay(plan);
  const { table, frames } = filmed(0.4);
  const streaks = sighting.streaks.map(({ shadow: _, ...streak }) => streak);
  const track = { ...sighting, streaks, rest: sighting.rest?.pixel, background: frames[0], frames };
  return judgePass(sightingOf(track, table, setting.figures), setting);
};

test('PASS-10: over generated tables, balls and throws, no award is wrong and most are made', () => {
  const tally = { due: 0, made: 0, wrong: [] };
  for (const seed of steps(1000, 1041)) {
    const at = ['defender', 'skill', 'defender', 'lineman'][seed % 4];
    const aim = [...AIMS, 'chest', 'short-hop'][seed % 7];
    const { call, truth } = judged({ seed, at, aim, fps: [30, 60, 120][seed % 3], lit: seed % 5 > 1 });
    if (truth.call !== 'incomplete') tally.due++;
    if (call.call === 'incomplete') continue;
    if (call.call === truth.call && call.evidence.involved[0] === truth.hit.figure.id) tally.made++;
    else tally.wrong.push(seed);
  }
  expect(tally.wrong).toEqual([]);
  expect(tally.due).toBeGreaterThan(15);
  expect(tally.made / tally.due).toBeGreaterThan(0.5);
});

const PICKED = { seed: 22, at: 'defender', aim: 'chest' };

test.each([
  ['PASS-2', PICKED, 'interception', /^Hit a defender on the fly at the \d+, \d+ mm up/],
  ['PASS-5', { seed: 26, at: 'lineman', aim: 'chest' }, 'ineligible-receiver', /^Hit a lineman on the fly/],
  ['PASS-9', { seed: 2, at: 'skill', aim: 'bounce' }, 'complete', /^Bounced \d+ mm before it hit a receiver/],
  ['PASS-12', { seed: 7, at: 'defender', aim: 'short-hop' }, 'incomplete', /^Short-hopped \d+ mm before it hit a def/],
  ['PASS-13', { seed: 3, at: 'defender', aim: 'over' }, 'incomplete', /touched no one$/],
])('%s: the call, its words and its event', (rule, plan, verdict, words) => {
  const { call, truth, setting } = judged(plan);
  expect(judgedOnFilm(plan)).toMatchObject({ call: verdict, doubt: null, seen: expect.stringMatching(words) });
  expect(truth.call).toBe(verdict);
  expect(call).toMatchObject({ call: verdict, doubt: null, seen: expect.stringMatching(words) });
  const caught = verdict !== 'incomplete' && setting.figures[truth.hit.figure.id];
  expect(call.at).toEqual(caught ? toYards(setting.table.field, caught.centre) : undefined);
  const [event] = call.events.length > 0 ? call.events : call.answers[0].events;
  expect(apply(setting.state, event).rulings.flatMap(({ rules }) => rules)).toContain(rule);
});

describe('a clear interception', () => {
  const { sighting, setting, truth, call, filmed } = judged(PICKED);
  const { streaks, exposures } = sighting;
  const him = setting.figures[truth.hit.figure.id];
  const slowed = (timed) => timed.map((each) => ({ ...each, time: 3 * each.time }));
  const withHim = (change) => ({ figures: setting.figures.with(him.id, { ...him, ...change }) });
  const beside = (mm: number, change = {}) => {
    const centre = { x: him.centre.x - mm * Math.sin(him.heading), y: him.centre.y + mm * Math.cos(him.heading) };
    return { figures: [...setting.figures, { ...him, id: 99, centre, ...change }] };
  };
  const cutOut = (frame: number) =>
    streaks
      .filter((streak) => streak.frame !== frame)
      .map((streak) => (streak.frame > frame ? { ...streak, time: streak.time - 1 / 60 } : streak));
  const shoulder = { centre: { x: truth.hit.at.x + 8, y: truth.hit.at.y + 16 }, side: 'offense', role: 'skill' };

  test.each([
    [/figure-unsure/, {}, withHim({ sure: false })],
    [/hidden-at-contact/, {}, withHim({ hidden: true })],
    [
      /hidden-at-contact/,
      { streaks: streaks.filter(({ frame }) => frame < call.frame - 1 || frame > call.frame + 6) },
      {},
    ],
    [/too-slow/, { streaks: slowed(streaks), exposures: slowed(exposures) }, {}],
    [/ball-lost/, { streaks: streaks.slice(0, 3), rest: undefined }, {}],
    [
      /frames-lost/,
      { exposures: exposures.map((each) => (each.frame === call.frame - 1 ? { ...each, afterLoss: true } : each)) },
      {},
    ],
    [/two-at-once|which-figure/, {}, beside(0, shoulder)],
    [/path-unexplained/, {}, { figures: setting.figures.filter(({ centre }) => centre.x < 300) }],
  ])('PASS-10: is incomplete with the doubt %s', (doubt, seen, stood) => {
    const doubtful = judgePass({ ...sighting, ...seen }, { ...setting, ...stood });
    expect(doubtful).toMatchObject({
      call: 'incomplete',
      doubt: expect.stringMatching(doubt),
      events: [{ unclear: true }],
    });
    expect(doubtful.at).toBeUndefined();
  });

  test('gives no other award when a frame is cut out and leaves no gap in time', () => {
    for (const { frame } of streaks.slice(0, 6)) {
      const cut = judgePass({ ...sighting, streaks: cutOut(frame), exposures: [] }, setting);
      if (cut.call !== 'incomplete') expect(cut).toMatchObject({ call: 'interception', at: call.at });
    }
  });

  test('PASS-15: stands, and the table is asked, when only his contact with the wall is in doubt', () => {
    const reach =
      (him.lengthMm / 2) * Math.abs(Math.sin(him.heading)) + (him.widthMm / 2) * Math.abs(Math.cos(him.heading));
    const asked = steps(-2, 3, 1).map((gap) => {
      const { field } = setting.table;
      const walls = { ...field.walls, top: him.centre.y - reach - gap };
      return judgePass(sighting, { ...setting, table: { ...setting.table, field: { ...field, walls } } });
    });
    expect(asked[0].events[0].path[0].touching).toBe('wall');
    const unsure = asked.find(({ answers }) => answers.length > 0);
    expect(unsure).toMatchObject({ call: 'interception', doubt: null, events: [] });
    expect(unsure.answers.map(({ events }) => events[0].path[0].touching)).toEqual([undefined, 'wall']);
  });

  test('is called again from marks made by hand', () => {
    const middle = ({ from, to }) => ({ u: Math.round((from.u + to.u) / 2), v: Math.round((from.v + to.v) / 2) });
    const marks = streaks.slice(0, 10).map((streak) => ({ frame: streak.frame, pixel: middle(streak) }));
    const { table, frames } = filmed(streaks[10].time);
    expect(judgePass(sightingOf(markedSighting(marks, frames, 10), table, setting.figures), setting)).toMatchObject({
      call: 'interception',
      at: call.at,
    });
    expect(() => markedSighting(marks.slice(0, 2), frames, 10)).toThrow(/at least 3 frames/);
    expect(() => markedSighting([{ ...marks[0], frame: 900 }], frames, 10)).toThrow(/Frame 900 is not part/);
  });

  test('a dropped ball, and a ball tossed back from downfield, get no call', () => {
    const rolled = streaks.slice(0, 15).map((streak, i) => {
      const pixel = toPixel(setting.table.camera, { x: 240 + 4 * i, y: 0 });
      return { ...streak, from: pixel, to: pixel };
    });
    expect(judgePass({ ...sighting, streaks: rolled, launch: rolled[0].from }, setting)).toBeUndefined();
    const state = stateForPlay({ play: 'pass', line: 49, toward: 'left' });
    const figures = setting.figures.map((each) => ({ ...each, centre: { ...each.centre, x: each.centre.x + 60 } }));
    expect(judgePass(sighting, { ...setting, figures, state })).toBeUndefined();
  });
});
