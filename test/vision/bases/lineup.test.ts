import { beforeAll, expect, test } from 'vitest';
import { toBoard, toPixel } from '../../../src/calibration/camera.ts';
import { distance } from '../../../src/calibration/units.ts';
import { offsetFrom } from '../../../src/observations/base.ts';
import { Run } from '../../../src/officiating/run/run.ts';
import { apply, newGame } from '../../../src/rules/index.ts';
import { NO_HANDS } from '../../../src/vision/activity/activity.ts';
import { Lineup } from '../../../src/vision/bases/lineup.ts';
import { BASE, Studio } from '../../generated/studio.ts';
import { IDS, scrimmage } from '../../generated/teams.ts';

const LINE = 260;
const FPS = 30;
const teams = scrimmage(LINE);
let studio: Studio;
beforeAll(() => {
  studio = new Studio();
});

/** Reads the formation, and then shows it shots one frame after another. */
async function snap() {
  let index = 0;
  const frame = (shot) => ({ ...studio.film(shot), index, time: index / FPS, fileTime: index++ / FPS });
  const expected = { toward: 'right', formation: 'scrimmage', figuresPerSide: 11, linemen: 5 } as const;
  const lineup = await Lineup.read(studio.table, frame({ actors: teams }), expected);
  const at = (place) => lineup.figures.find(({ centre }) => distance(centre, place) < 3);
  const ids = teams.map(({ centre }) => at(centre)?.id);
  const show = (shot, activity = {}) =>
    lineup.follow(frame(shot), {
      board: 'off',
      since: 0,
      hands: NO_HANDS,
      still: true,
      cut: false,
      knocked: false,
      ...activity,
    });
  /** A hand comes down on each of `places` in turn, and leaves the board as `actors`. */
  const handle = (places, actors) => {
    for (const place of places) {
      const seen = toBoard(studio.table.camera, toPixel(studio.table.camera, place, 30));
      const hands = { present: true, moving: true, covers: (point, within = 0) => distance(point, seen) < 15 + within };
      for (const _ of [1, 2])
        show({ actors: teams, hand: { tips: { ...place, z: 35 }, bearing: 1.7 } }, { hands, still: false });
    }
    for (let i = 0; i < FPS / 2; i++) show({ actors });
  };
  return { lineup, at, ids, show, handle };
}

const changed = (changes) => teams.map((actor) => ({ ...actor, ...changes[actor.id] }));

test('all 22 are found in the formation, with side, role, heading and size', async () => {
  const { lineup, at } = await snap();
  expect(lineup.figures).toHaveLength(22);
  expect(lineup.formation.isSet).toBe(true);
  for (const { centre, heading, side, role } of teams) {
    const found = at(centre);
    expect(found).toMatchObject({ side, role, sure: true, hidden: false });
    expect(distance(found.centre, centre)).toBeLessThan(1);
    expect(Math.cos(found.heading - heading)).toBeGreaterThan(0.99);
    expect(Math.hypot(found.lengthMm - BASE.lengthMm, found.widthMm - BASE.widthMm)).toBeLessThan(1);
  }
});

test('a figure under a hand is hidden, and keeps who he is when turned or carried off to another place', async () => {
  const { lineup, at, ids, show, handle } = await snap();
  const [receiver, safety] = [teams[IDS.wideReceiver].centre, teams[IDS.safety].centre];
  const hands = { present: true, moving: true, covers: (point) => distance(point, receiver) < 5 };
  for (const _ of [1, 2]) show({ actors: teams }, { hands, still: false });
  expect(lineup.figures.filter(({ hidden }) => hidden).map(({ id }) => id)).toEqual([ids[IDS.wideReceiver]]);

  const far = { x: 560, y: -120 };
  handle([receiver, safety], changed({ [IDS.wideReceiver]: { heading: 1.2 }, [IDS.safety]: { centre: far } }));
  expect(at(receiver)).toMatchObject({ id: ids[IDS.wideReceiver], sure: true, hidden: false });
  expect(Math.abs(Math.cos(at(receiver).heading - 1.2))).toBeGreaterThan(0.99);
  expect(at(far)).toMatchObject({ id: ids[IDS.safety], side: 'defense', sure: true });
});

test('opponents swapped by hand are told apart by their looks', async () => {
  const { at, ids, handle } = await snap();
  const [ours, theirs] = [teams[7].centre, teams[18].centre];
  handle([ours, theirs], changed({ 7: { centre: theirs }, 18: { centre: ours } }));
  expect([at(theirs).id, at(ours).id]).toEqual([ids[7], ids[18]]);
});

test('the passer figure is no player, whether the quarterback stays or goes', async () => {
  const { lineup, ids, handle } = await snap();
  const passer = { id: 30, kit: 'passer', centre: { x: LINE - 115, y: 20 }, heading: 0 };
  handle([passer.centre, teams[IDS.quarterback].centre], [...teams, passer]);
  expect(lineup.figures).toHaveLength(22);
  handle([teams[IDS.quarterback].centre], [...teams.filter(({ id }) => id !== IDS.quarterback), passer]);
  expect(lineup.figures.map(({ id }) => id).sort()).toEqual(ids.filter((_, i) => i !== IDS.quarterback).sort());
});

test('a tap corrects a role, and there stays one quarterback', async () => {
  const { lineup, ids } = await snap();
  lineup.correct(ids[IDS.back], 'offense', 'quarterback');
  expect(lineup.figures.filter(({ role }) => role === 'quarterback').map(({ id }) => id)).toEqual([ids[IDS.back]]);
});

test.each([
  ['tackled', 0],
  ['roughing', 1.5],
])(
  'a filmed run past a teammate and into a defender is %s, though the snap is noticed late',
  async (verdict, fallen) => {
    const { lineup, ids, show } = await snap();
    const state = apply(newGame(), {
      type: 'situation',
      next: 'down',
      possession: 'home',
      homeAttacks: 'right',
      ballOn: 40,
    }).state;
    const [slot, corner] = [teams[7], teams[18]];
    const meets = (corner.centre.x - slot.centre.x - BASE.lengthMm) / 120;
    lineup.carrier = ids[7];
    const run = new Run(studio.table, state, ids[7]);
    for (let time = 0; time < meets + 0.6; time += 1 / FPS) {
      const ran = 60 * Math.min(time, meets);
      const tilt = { bearing: -Math.PI / 2, angle: Math.min(fallen, fallen * 5 * Math.max(0, time - meets)) };
      const actors = changed({
        7: { centre: offsetFrom(slot, ran, 0), tilt },
        18: { centre: offsetFrom(corner, ran, 0) },
      });
      run.see(show({ actors }, { board: time > 0.2 ? 'on' : 'off', since: 1 / FPS, still: false }));
    }
    const call = run.finish();
    expect(call).toMatchObject({ call: verdict, doubt: null });
    expect(call.at.x).toBeCloseTo((slot.centre.x + 60 * meets + BASE.lengthMm / 2) / 6.5, 0);
  },
);
