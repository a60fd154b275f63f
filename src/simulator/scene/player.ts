import type { Point, Point3 } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { anyColour, black, type Colour, green, near, scaled, skin, white } from './colour.ts';
import { direction, flatSlab, moved, type Solid, UP } from './solid.ts';

/** What a team's figures have in common. */
export interface Kit {
  readonly jersey: Colour;
  readonly trousers: Colour;
  readonly helmet: Colour;
  readonly trim?: Colour;
  /** Unpainted figures have no skin colour of their own. */
  readonly painted: boolean;
  readonly heightMm: number;
  /** How thickset the figures are; 1 is usual. */
  readonly build: number;
  readonly base: BaseMould;
  /** The plate moulded under the feet, as shares of the base's length and width. */
  readonly plate: {
    readonly colour: Colour;
    readonly length: number;
    readonly width: number;
    readonly thickMm: number;
  };
}

export interface BaseMould {
  readonly colour: Colour;
  readonly opacity: number;
  /** The radius of a raised lip round the top, or 0. On clear plastic it is what catches the light. */
  readonly lipMm: number;
  readonly lengthMm: number;
  readonly widthMm: number;
  readonly heightMm: number;
  readonly corners: readonly [front: number, back: number];
}

export function randomBase(random: Random, turf: Colour): BaseMould {
  const widthMm = random.between(16.5, 22.5);
  const corner = random.between(1.5, 5.5);
  const colours = [near(random, turf, 0.15), near(random, turf, 0.3), green(random), black(random), white(random)];
  const clear = random.chance(0.2);
  const tint = random.chance(0.65) ? random.pick(colours) : anyColour(random);
  return {
    colour: clear && random.chance(0.7) ? scaled(white(random), random.between(0.3, 1)) : tint,
    opacity: clear ? 0.04 * 14 ** random.next() : 1,
    lipMm: random.chance(clear ? 0.6 : 0.25) ? random.between(0.4, 1.1) : 0,
    lengthMm: Math.max(widthMm + 4, random.between(24, 33)),
    widthMm,
    heightMm: random.between(3.5, 7),
    corners: [random.chance(0.2) ? random.between(corner, widthMm / 2) : corner, corner],
  };
}

export function randomKit(random: Random, base: BaseMould): Kit {
  const jersey = anyColour(random);
  const painted = random.chance(0.88);
  const part = (): Colour => (painted && random.chance(0.75) ? anyColour(random) : jersey);
  return {
    jersey,
    trousers: part(),
    helmet: part(),
    trim: painted && random.chance(0.4) ? anyColour(random) : undefined,
    painted,
    heightMm: random.between(26, 37),
    build: random.between(0.85, 1.4),
    base,
    plate: {
      colour: random.pick([
        green(random),
        near(random, base.colour, 0.25),
        white(random),
        white(random),
        green(random),
        base.colour,
        jersey,
        anyColour(random),
      ]),
      length: random.between(0.5, 0.9),
      width: random.between(0.5, 0.85),
      thickMm: random.between(0.6, 2),
    },
  };
}

/** The triple-threat quarterback: a larger figure on a larger base, usually all of one colour. */
export function passerKit(random: Random): Kit {
  const colour = anyColour(random);
  const size = { lengthMm: random.between(28, 42), widthMm: random.between(20, 29), heightMm: random.between(2, 7) };
  const kit = randomKit(random, { ...randomBase(random, colour), ...size, colour, opacity: 1, lipMm: 0 });
  const plain = { jersey: colour, trousers: colour, helmet: colour, trim: undefined, painted: false };
  return { ...kit, ...plain, heightMm: random.between(38, 56), plate: { ...kit.plate, colour } };
}

function lipOf({ lipMm: radius, lengthMm, widthMm, heightMm, corners, colour, opacity }: BaseMould): Solid[] {
  if (radius === 0) return [];
  const [a, b, z] = [lengthMm / 2 - radius, widthMm / 2 - radius, heightMm - radius / 2];
  const [front, back] = [0.75 * corners[0], 0.75 * corners[1]];
  const side = [
    { x: a, y: b - front },
    { x: a - front, y: b },
    { x: back - a, y: b },
    { x: -a, y: b - back },
  ];
  const ring = [...side, ...side.toReversed().map(({ x, y }) => ({ x, y: -y }))].map((point) => ({ ...point, z }));
  return ring.map((from, i) => ({ from, to: ring.at(i - 1)!, radius, colour, opacity: Math.min(1, 2.2 * opacity) }));
}

/** A figure on its base in a random stance, at the origin and facing +x. */
export function mouldPlayer(random: Random, kit: Kit): Solid[] {
  const { base, plate } = kit;
  // Lengths below are in mm for a figure 32 mm tall.
  const size = (kit.heightMm / 32) * random.between(0.95, 1.05);
  const flesh = kit.painted ? skin(random) : kit.jersey;
  const half = [base.lengthMm / 2, base.widthMm / 2, base.heightMm / 2] as const;
  const feet = { x: random.normal(1), y: random.normal(0.3), z: base.heightMm + plate.thickMm };
  const plateHalf = [half[0] * plate.length, half[1] * plate.width, plate.thickMm / 2] as const;
  const solids: Solid[] = [
    { ...flatSlab({ x: 0, y: 0, z: half[2] }, 0, half, 0, base.colour), corners: base.corners, opacity: base.opacity },
    flatSlab(moved(feet, UP, -plateHalf[2]), 0, plateHalf, random.between(1, 4), plate.colour),
    ...lipOf(base),
  ];
  const limb = (from: Point3, to: Point3, radius: number, colour: Colour): void => {
    solids.push({ from, to, radius: radius * size * kit.build, colour });
  };
  const reach = (from: Point3, way: Point3, by: number): Point3 => moved(from, way, by * size);

  const stoop = random.chance(0.45) ? random.between(0.5, 1.2) : random.between(0, 0.5);
  const twist = random.normal(0.25);
  const spine = direction(twist, Math.PI / 2 - stoop);
  const across = direction(twist + Math.PI / 2, random.normal(0.08));
  const hips = reach(
    reach(feet, UP, random.between(13, 15.5) - 3 * stoop),
    direction(0),
    random.normal(1.2) - random.between(0, 3.5) * stoop,
  );
  const neck = reach(hips, spine, random.between(8.5, 11));
  const head = reach(reach(neck, spine, random.between(2, 3.5)), UP, 2);
  const shoulderSpan = random.between(3.5, 6);
  limb(reach(neck, across, -shoulderSpan), reach(neck, across, shoulderSpan), random.between(2.2, 3), kit.jersey);
  limb(reach(hips, spine, 2.5), reach(neck, spine, -2), random.between(3.2, 4.2), kit.jersey);
  limb(reach(hips, across, -1.5), reach(hips, across, 1.5), 2.8, kit.trousers);
  limb(head, reach(head, direction(twist), random.between(0.01, 0.8)), random.between(2.6, 3.3), kit.helmet);
  if (kit.trim) limb(reach(head, direction(twist, 2.2), 2.7), reach(head, direction(twist, 0.9), 2.9), 0.8, kit.trim);

  const stride = random.normal(3.5);
  for (const side of [-1, 1]) {
    const foot = reach({ ...feet, x: feet.x + side * stride, y: feet.y + side * random.between(2, 5) }, UP, 1);
    const hip = reach(hips, across, side * 2);
    const knee = { x: (foot.x + hip.x) / 2 + random.between(0, 4), y: (foot.y + hip.y) / 2, z: (foot.z + hip.z) / 2 };
    limb(hip, knee, 2.2, kit.trousers);
    limb(knee, foot, 1.6, kit.trim ?? kit.trousers);
    const shoulder = reach(neck, across, side * shoulderSpan);
    const elbow = reach(
      shoulder,
      direction(twist + side * random.between(0.2, 2.2), random.between(-1.1, 0.3)),
      random.between(4.5, 6.5),
    );
    const hand = reach(elbow, direction(twist + side * random.between(-1.2, 1.7), random.between(-1, 0.9)), 5.5);
    limb(shoulder, elbow, 1.7, random.chance(0.8) ? kit.jersey : flesh);
    limb(elbow, hand, 1.35, flesh);
  }
  return solids;
}

export interface Placing {
  readonly centre: Point;
  readonly heading: number;
  /** How far off the surface a hand holds him. */
  readonly liftMm?: number;
  /** Tips him over the edge of his base by `angle`, toward `bearing` from his own front. */
  readonly tilt?: { readonly bearing: number; readonly angle: number };
  readonly smear?: Point;
}

/** Stands a moulded figure on the board. */
export function place(mould: readonly Solid[], { centre, heading, liftMm = 0, tilt, smear }: Placing): Solid[] {
  const { bearing, angle } = tilt ?? { bearing: 0, angle: 0 };
  const fall = direction(bearing);
  const base = mould[0]!;
  const edge = 'half' in base ? Math.abs(fall.x) * base.half[0] + Math.abs(fall.y) * base.half[1] : 0;
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const turn = (point: Point3, pivot: number): Point3 => {
    const along = point.x * fall.x + point.y * fall.y - pivot;
    const shift = along * (Math.cos(angle) - 1) + point.z * Math.sin(angle);
    const { x, y } = moved(point, fall, shift);
    return { x: x * cos - y * sin, y: x * sin + y * cos, z: point.z * Math.cos(angle) - along * Math.sin(angle) };
  };
  const put = (point: Point3): Point3 => moved(turn(point, edge), { ...centre, z: liftMm }, 1);
  return mould.map((solid): Solid => {
    const { colour, opacity } = solid;
    if ('radius' in solid)
      return { from: put(solid.from), to: put(solid.to), radius: solid.radius, colour, opacity, smear };
    const axes = [turn(solid.axes[0], 0), turn(solid.axes[1], 0), turn(solid.axes[2], 0)] as const;
    return { centre: put(solid.centre), axes, half: solid.half, corners: solid.corners, colour, opacity, smear };
  });
}
