import { beforeAll, expect, test } from 'vitest';
import { distance } from '../../src/calibration/units.ts';
import { offsetFrom } from '../../src/observations/base.ts';
import { callIn } from '../../src/officiating/report.ts';
import { Referee } from '../../src/referee/referee.ts';
import { ScratchLog } from '../../src/referee/scratch-log.ts';
import { stateAt } from '../../src/rules/index.ts';
import { flatSlab } from '../../src/simulator/scene/solid.ts';
import { Vision } from '../../src/vision/vision.ts';
import { BASE, Studio } from '../generated/studio.ts';
import { IDS, scrimmage } from '../generated/teams.ts';

const LINE = 260;
const FPS = 30;
const teams = scrimmage(LINE);
let studio: Studio;
beforeAll(() => {
  studio = new Studio();
});

/** Shows vision the formation, and then shots one frame after another. A referee says who is who. */
async function snap() {
  const vision = await Vision.start(studio.table);
  const log = new ScratchLog(stateAt({ next: 'down', possession: 'home', homeAttacks: 'right', ballOn: 40 }));
  const referee = new Referee(studio.table, log);
  const observed = [];
  let index = 0;
  const show = (shot, frames = 1, spoil = () => ({})) => {
    const filmed = studio.film(shot);
    const picture = { ...filmed, ...spoil(filmed) };
    for (let i = 0; i < frames; i++) {
      const seen = vision.see({ ...picture, index, time: index / FPS, fileTime: index++ / FPS });
      observed.push(...seen);
      for (const observation of seen) referee.observe(observation);
    }
  };
  show({ actors: teams }, FPS / 2);
  const figures = () => log.reports.find(({ kind }) => kind === 'figures').figures;
  const at = (place) => figures().find(({ centre }) => distance(centre, place) < 3);
  const ids = teams.map(({ centre }) => at(centre)?.id);
  /** A hand comes down on each of `places` in turn, and leaves the board as `actors`. */
  const handle = (places, actors) => {
    for (const place of places) show({ actors: teams, hand: { tips: { ...place, z: 35 }, bearing: 1.7 } }, 2);
    show({ actors }, FPS / 2);
  };
  return { referee, log, observed, figures, at, ids, show, handle, now: () => index / FPS };
}

const changed = (changes) => teams.map((actor) => ({ ...actor, ...changes[actor.id] }));

test('all 22 are found in the formation, with side, role, heading and size', async () => {
  const { log, figures, at } = await snap();
  expect(figures()).toHaveLength(22);
  expect(log.reports.findLast(({ kind }) => kind === 'phase').phase).toBe('set');
  for (const { centre, heading, side, role } of teams) {
    const found = at(centre);
    expect(found).toMatchObject({ side, role, sure: true, hidden: false });
    expect(distance(found.centre, centre)).toBeLessThan(1);
    expect(Math.cos(found.heading - heading)).toBeGreaterThan(0.99);
    expect(Math.hypot(found.lengthMm - BASE.lengthMm, found.widthMm - BASE.widthMm)).toBeLessThan(1);
  }
});

test('a figure who is turned keeps his id, and one who is carried off gets a new one but keeps his side', async () => {
  const { at, ids, handle, observed } = await snap();
  const [receiver, safety] = [teams[IDS.wideReceiver].centre, teams[IDS.safety].centre];
  const far = { x: 460, y: -120 };
  handle([receiver, safety], changed({ [IDS.wideReceiver]: { heading: 1.2 }, [IDS.safety]: { centre: far } }));
  expect(at(receiver)).toMatchObject({ id: ids[IDS.wideReceiver], sure: true, hidden: false });
  expect(Math.abs(Math.cos(at(receiver).heading - 1.2))).toBeGreaterThan(0.99);
  expect(at(far)).toMatchObject({ side: 'defense', sure: true });
  expect(ids).not.toContain(at(far).id);
  expect(observed.filter(({ kind }) => kind === 'board')).toEqual([]);
});

test('opponents swapped by hand are told apart by their looks', async () => {
  const { at, handle } = await snap();
  const [ours, theirs] = [teams[7].centre, teams[18].centre];
  handle([ours, theirs], changed({ 7: { centre: theirs }, 18: { centre: ours } }));
  expect([at(theirs).side, at(ours).side]).toEqual(['offense', 'defense']);
});

test('the passer figure is no player, whether the quarterback stays or goes', async () => {
  const { figures, ids, handle } = await snap();
  const players = () => figures().filter(({ role }) => role !== 'passer');
  const passer = { id: 30, kit: 'passer', centre: { x: LINE - 115, y: 20 }, heading: 0 };
  handle([passer.centre, teams[IDS.quarterback].centre], [...teams, passer]);
  expect(players()).toHaveLength(22);
  handle([teams[IDS.quarterback].centre], [...teams.filter(({ id }) => id !== IDS.quarterback), passer]);
  expect(
    players()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids.filter((_, i) => i !== IDS.quarterback).sort());
});

test('a tap corrects a role, and there stays one quarterback', async () => {
  const { referee, figures, ids } = await snap();
  referee.tell({ figure: ids[IDS.back], side: 'offense', role: 'quarterback' });
  expect(
    figures()
      .filter(({ role }) => role === 'quarterback')
      .map(({ id }) => id),
  ).toEqual([ids[IDS.back]]);
});

test.each([
  ['tackled', 0],
  ['roughing', 1.5],
])('a filmed run past a teammate and into a defender is %s, though only two figures move', async (verdict, fallen) => {
  const { referee, log, observed, ids, show, now } = await snap();
  const snapped = now();
  const [slot, corner] = [teams[7], teams[18]];
  const meets = (corner.centre.x - slot.centre.x - BASE.lengthMm) / 120;
  referee.tell({ carrier: ids[7] });
  for (let time = 0; time < meets + 1.2; time += 1 / FPS) {
    const ran = 60 * Math.min(time, meets);
    const tilt = { bearing: -Math.PI / 2, angle: Math.min(fallen, fallen * 5 * Math.max(0, time - meets)) };
    const actors = changed({
      7: { centre: offsetFrom(slot, ran, 0), tilt },
      18: { centre: offsetFrom(corner, ran, 0) },
    });
    show({ actors });
  }
  const [call] = log.reports.flatMap((report) => callIn(report) ?? []);
  expect(observed.find(({ kind }) => kind === 'board').time - snapped).toBeCloseTo(0, 1);
  expect(call).toMatchObject({ call: verdict, doubt: null });
  expect(call.at.x).toBeCloseTo((slot.centre.x + 60 * meets + BASE.lengthMm / 2) / 6.5, 0);
});

const kinds = (observed, kind) => observed.filter((each) => each.kind === kind);

test('the board is seen to stop when its figures do', async () => {
  const { observed, show, now } = await snap();
  const at = (mm) => ({ actors: changed({ 7: { centre: offsetFrom(teams[7], mm, 0) } }) });
  for (let frame = 1; frame <= 12; frame++) show(at(2 * frame));
  const stopped = now() - 1 / FPS;
  show(at(24), FPS / 2);
  expect(kinds(observed, 'board').map(({ on }) => on)).toEqual([true, false]);
  expect(Math.abs(kinds(observed, 'board')[1].time - stopped)).toBeLessThan(2 / FPS);
});

test('a figure who is pushed by a hand is no snap', async () => {
  const { observed, show } = await snap();
  const start = teams[IDS.wideReceiver];
  const at = (mm) => changed({ [IDS.wideReceiver]: { centre: offsetFrom(start, mm, 0) } });
  for (let mm = 0; mm <= 30; mm += 3)
    show({ actors: at(mm), hand: { tips: { ...offsetFrom(start, mm - 8, 0), z: 35 }, bearing: 1.7 } });
  show({ actors: at(30) }, FPS);
  expect(kinds(observed, 'hands').map(({ present }) => present)).toEqual([true, false]);
  expect(kinds(observed, 'board')).toEqual([]);
});

test('a cut to another formation is no snap', async () => {
  const { observed, show, figures } = await snap();
  show({ actors: scrimmage(LINE + 95) }, FPS);
  expect(kinds(observed, 'fault').map(({ fault }) => fault)).toEqual(['cut']);
  expect([kinds(observed, 'board'), figures().length]).toEqual([[], 22]);
});

test('a knock on the camera is no snap', async () => {
  const { observed, show, figures, at } = await snap();
  const slid = (plane, by) => Uint8Array.from(plane, (_, i) => plane[Math.max(0, i - by)]);
  show({ actors: teams }, FPS, ({ y, u, v }) => ({ y: slid(y, 6), u: slid(u, 3), v: slid(v, 3) }));
  expect([kinds(observed, 'board'), figures().length]).toEqual([[], 22]);
  expect(teams.filter(({ centre }) => !at(centre))).toEqual([]);
});

test.each([
  [0.04, 4, 1],
  [0.12, 4, 1],
  [0.04, 0.5, 0],
  [0.3, 4, 0],
])('lights at %d of their brightness for %d s get %i notes, and play goes on after', async (share, seconds, notes) => {
  const { log, observed, show } = await snap();
  const dimmed = (plane, zero) => plane.map((level) => Math.round(zero + share * (level - zero)));
  show({ actors: teams }, seconds * FPS, ({ y, u, v }) => ({ y: dimmed(y, 16), u: dimmed(u, 128), v: dimmed(v, 128) }));
  show({ actors: teams }, 3 * FPS);
  expect(log.reports.filter(({ text }) => text?.includes('too dark'))).toHaveLength(notes);
  expect(kinds(observed, 'view')).toHaveLength(1 + notes);
  expect([kinds(observed, 'board'), kinds(observed, 'figures').at(-1).pieces.length]).toEqual([[], 22]);
});

test('a figure under a hand as the board starts is hidden, and where he was last seen', async () => {
  const { observed, show, ids } = await snap();
  const under = teams[IDS.safety].centre;
  const hand = { tips: { ...under, y: under.y - 25, z: 45 }, bearing: 1.7 };
  show({ actors: teams, hand }, FPS);
  for (let frame = 1; frame <= 12; frame++)
    show({ actors: changed({ [IDS.back]: { centre: offsetFrom(teams[IDS.back], -2 * frame, 0) } }), hand });
  const him = kinds(observed, 'figures')
    .at(-1)
    .pieces.find(({ id }) => id === ids[IDS.safety]);
  expect([him.hidden, distance(him.centre, under) < 1]).toEqual([true, true]);
});

test('a marker that is set down is a prop, and no figure is', async () => {
  const { observed, show, figures } = await snap();
  expect(kinds(observed, 'figures').at(-1).props).toEqual([]);
  const place = { x: 520, y: -100 };
  const colour = [0.9, 0.1, 0.6];
  const pole = { from: { ...place, z: 0 }, to: { ...place, z: 48 }, radius: 1.5, colour };
  const foot = flatSlab({ ...place, z: 1.5 }, 0, [6, 6, 1.5], 3, colour);
  show({ actors: teams, hand: { tips: { ...place, z: 35 }, bearing: 1.7 } }, 2);
  show({ actors: teams, props: [pole, foot] }, FPS);
  const { props } = kinds(observed, 'figures').at(-1);
  expect(props.map(({ centre, radiusMm }) => distance(centre, place) < 2 * radiusMm)).toEqual([true]);
  expect(figures()).toHaveLength(22);
});
