import { distance, type Point } from '../../src/calibration/units.ts';
import { Random } from '../../src/maths/random.ts';
import { gapBetween } from '../../src/observations/base.ts';
import type { Figure, Role } from '../../src/officiating/figure.ts';
import { stateForPlay } from '../../src/rules/index.ts';
import { anyRig, watched } from './rig.ts';
import { aimed, anyBall, type Player, play, posed, shortOf } from './throws.ts';

export const AIMS = ['chest', 'bounce', 'short-hop', 'over', 'wide'] as const;

export interface PassPlan {
  seed: number;
  at: Role;
  aim: (typeof AIMS)[number];
  fps?: number;
  lit?: boolean;
}

/** A line in a heap at x = 330, and the rest scattered beyond it, mostly in pairs. */
function afterTheSnap(random: Random): Player[] {
  const figures: Figure[] = [];
  const stand = (role: Role, near: Point, within: number): Figure => {
    for (let spread = within; ; spread += 0.5) {
      const centre = { x: near.x + random.between(-spread, spread), y: near.y + random.between(-spread, spread) };
      const figure: Figure = {
        id: figures.length,
        centre,
        heading: (role === 'defender' ? Math.PI : 0) + random.normal(0.5),
        lengthMm: 28,
        widthMm: 19,
        errorMm: 0.7,
        side: role === 'defender' ? 'defense' : 'offense',
        role,
        sure: true,
        hidden: false,
      };
      if (figures.some((other) => gapBetween(other, figure).mm < 0 || distance(other.centre, centre) < 19)) continue;
      figures.push(figure);
      return figure;
    }
  };
  for (const y of [-50, -25, 0, 25, 50]) stand('lineman', { x: 330, y }, 4);
  for (const y of [-38, -13, 13, 38]) stand('defender', { x: 358, y }, 4);
  for (const y of [-160, -100, 0, 100, 160]) stand('defender', stand('skill', { x: 420, y }, 35).centre, 30);
  for (const y of [-70, 70]) stand('defender', { x: 500, y }, 40);
  return figures.map((figure) => posed(figure, random));
}

/** A throw that is aimed as planned. What it really hits is in `truth`, since anyone may be in the way. */
export function passPlay({ seed, at, aim, fps = 60, lit = true }: PassPlan) {
  const random = new Random(seed);
  const [rig, ball, players] = [anyRig(random, fps, lit), anyBall(random), afterTheSnap(random)];
  const from = { x: random.between(220, 260), y: random.between(-60, 60), z: random.between(42, 80) };
  const { centre } = random.pick(players.filter(({ role }) => role === at));
  const target = {
    chest: { ...centre, z: random.between(16, 30) },
    bounce: { ...shortOf(centre, from, random.between(50, 80)), z: ball.radiusMm },
    'short-hop': { ...shortOf(centre, from, random.between(22, 45)), z: ball.radiusMm },
    over: { ...centre, z: random.between(45, 55) },
    wide: { x: centre.x, y: centre.y + random.pick([-1, 1]) * random.between(18, 28), z: 20 },
  }[aim];
  const ms = Math.round(distance(from, target) / random.between(1.2, 3.6));
  const played = play(aimed(from, target, ms, ball), ball, players, random);

  const hit = played.contacts.find(({ figure }) => figure);
  const onTheFly = hit !== undefined && hit === played.contacts[0];
  const role = hit?.figure?.role;
  const flyCall = role === 'defender' ? 'interception' : 'ineligible-receiver';
  const call = role === 'skill' ? 'complete' : onTheFly ? flyCall : 'incomplete';
  const figures = players.map(({ mould: _, ...figure }) => ({
    ...figure,
    centre: { x: figure.centre.x + random.normal(0.7), y: figure.centre.y + random.normal(0.7) },
    heading: figure.heading + random.normal(0.06),
  }));
  return {
    ...watched(played, players, rig, random),
    setting: { table: rig, figures, state: stateForPlay({ play: 'pass', line: 49, toward: 'right' }) },
    truth: { call, hit, onTheFly, ...played },
  };
}
