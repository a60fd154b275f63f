import { expect, test } from 'vitest';
import { toBoard, toPixel } from '../../../src/calibration/camera.ts';
import { equipmentOf } from '../../../src/calibration/equipment.ts';
import { Random } from '../../../src/maths/random.ts';
import { judgePass } from '../../../src/officiating/pass/judge.ts';
import { apply, stateForPlay } from '../../../src/rules/index.ts';
import { passPlay } from '../../generated/pass-plays.ts';
import { anyRig, watched } from '../../generated/rig.ts';
import { aimed, play, posed, rod } from '../../generated/throws.ts';

const BALL = { radiusMm: 2.6, dragPerMm: 0.0003, bounciness: 0.4, slip: 0.8 };
const state = stateForPlay({ play: 'pass', line: 40, toward: 'right' });

/** A throw that clips the side of a marker's pole, with a defender standing where it then goes. */
function glancing() {
  const random = new Random(5);
  const rig = anyRig(random, 120, true);
  const pole = { x: 380, y: 0 };
  const marker = rod({ ...pole, z: 0 }, { ...pole, z: 70 }, 3);
  const launch = aimed({ x: 240, y: 4.5, z: 60 }, { x: 380, y: 4.5, z: 55 }, 60, BALL);
  const { x, y } = play(launch, BALL, [], new Random(1), [marker]).path.find(({ z }) => z < 26);
  const base = { centre: { x, y }, heading: Math.PI, lengthMm: 28, widthMm: 19, errorMm: 0.5 };
  const defender = posed({ ...base, id: 0, side: 'defense', role: 'defender', sure: true, hidden: false }, random);
  const played = play(launch, BALL, [defender], new Random(1), [marker]);
  expect(played.contacts.slice(0, 2).map(({ figure }) => figure)).toEqual([marker, defender]);
  const { camera } = rig;
  const props = [{ centre: toBoard(camera, toPixel(camera, pole, 35)), radiusMm: 10 }];
  return {
    ...watched(played, [defender], rig, random),
    setting: { table: rig, figures: [defender], state },
    props,
  };
}

test('PASS-3: a throw that glances off a marker is still on the fly, and can be intercepted', () => {
  const { sighting, setting, props } = glancing();
  const call = judgePass(sighting, { ...setting, props });
  expect(call).toMatchObject({
    call: 'interception',
    seen: expect.stringMatching(/^Glanced off a prop and hit a def/),
  });
  expect(apply(state, call.events[0]).rulings.flatMap(({ rules }) => rules)).toContain('PASS-3');
});

test('PASS-10: the same turn where no prop is known to stand is a doubt', () => {
  const { sighting, setting } = glancing();
  expect(judgePass(sighting, setting)).toMatchObject({ call: 'incomplete', doubt: 'path-unexplained' });
});

test('the height of the passer narrows toward the truth as throws are seen', () => {
  const { sighting, setting, truth } = passPlay({ seed: 22, at: 'defender', aim: 'chest' });
  const before = equipmentOf(setting.table).passHeight;
  const after = judgePass(sighting, setting).evidence.learned.passHeight;
  const off = ({ mm }) => Math.abs(mm - truth.path[0].z);
  expect(after.errorMm).toBeLessThan(before.errorMm);
  expect(off(after)).toBeLessThan(off(before));
});
