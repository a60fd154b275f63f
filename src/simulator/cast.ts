// Everything that a hand can stand on the board. A thing is known by its place in the cast.
import type { Field } from '../calibration/table.ts';
import { mmPerYard, type Point } from '../calibration/units.ts';
import type { Random } from '../maths/random.ts';
import { type Outline, offsetFrom } from '../observations/base.ts';
import type { Team } from '../rules/index.ts';
import { type Colour, hsv, white } from './scene/colour.ts';
import { type Kit, mouldPlayer, type Placing, passerKit, randomBase, randomKit } from './scene/player.ts';
import { flatSlab, type Solid } from './scene/solid.ts';

export interface Thing {
  readonly kind: 'player' | 'passer' | 'prop';
  readonly team?: Team;
  /** At the origin and facing +x. */
  readonly mould: readonly Solid[];
  readonly base: Pick<Outline, 'lengthMm' | 'widthMm' | 'cornerMm'>;
  readonly heightMm: number;
  /** Where a prop's poles stand, in mm ahead of its centre. */
  readonly poles?: readonly number[];
}

const A_SIDE = 11;
const eleven = (first: number): number[] => Array.from({ length: A_SIDE }, (_, i) => first + i);
export const SQUADS: Record<Team, readonly number[]> = { home: eleven(0), away: eleven(A_SIDE) };
export const [PASSER, MARKER, CHAIN] = [22, 23, 24];
export const SPARES = [25, 26, 27, 28];

export const POLE_RADIUS_MM = 5;

/** What each team wears and stands on. */
export type Strips = Record<Team, Pick<Kit, 'jersey' | 'trousers' | 'helmet'> & { readonly base: Colour }>;

export function randomCast(random: Random, field: Field, turf: Colour, clearBases: boolean, strips?: Strips): Thing[] {
  const size = { lengthMm: random.between(26, 30), widthMm: random.between(18, 20.5) };
  const corner = random.between(2.5, 4.5);
  const kit = (jersey: Colour, clear: boolean): Kit => {
    const base = { ...randomBase(random, turf), ...size, corners: [corner, corner] as const, opacity: 1 };
    const glass = { colour: white(random), opacity: random.between(0.15, 0.35), lipMm: 0.6 };
    const { helmet, ...rest } = randomKit(random, clear ? { ...base, ...glass } : base);
    return { ...rest, helmet: rest.painted ? helmet : jersey, jersey, heightMm: random.between(27, 32) };
  };
  const hue = random.pick([0, 25, 50, 205, 230, 280]);
  const [pale, other] = [white(random), hsv(hue < 100 ? random.between(200, 250) : random.between(0, 50), 0.85, 0.85)];
  const kits = { home: kit(hsv(hue, 0.85, 0.8), false), away: kit(random.pick([pale, other]), clearBases) };
  const player = (team: Team): Thing => ({ ...figureIn(random, dressed(kits[team], strips?.[team])), team });
  const squads = [...SQUADS.home.map(() => player('home')), ...SQUADS.away.map(() => player('away'))];
  const passer: Thing = { ...figureIn(random, passerKit(random)), kind: 'passer' };
  const orange = hsv(random.between(10, 35), 0.9, 0.95);
  const half = 5 * mmPerYard(field);
  const spares = SPARES.map((_, i) => player(i % 2 === 0 ? 'home' : 'away'));
  return [...squads, passer, propOn([0], orange), propOn([-half, half], orange), ...spares];
}

function dressed(kit: Kit, strip?: Strips[Team]): Kit {
  if (!strip) return kit;
  const [base, plate] = [
    { ...kit.base, colour: strip.base },
    { ...kit.plate, colour: hsv(130, 0.7, 0.4) },
  ];
  return { ...kit, ...strip, base, plate, trim: undefined, painted: true };
}

export function figureIn(random: Random, kit: Kit): Thing {
  const { lengthMm, widthMm, heightMm, corners } = kit.base;
  const base = { lengthMm, widthMm, cornerMm: corners[1] };
  return { kind: 'player', mould: mouldPlayer(random, kit), base, heightMm: heightMm + kit.heightMm };
}

/** A down marker has one pole, and a chain runs between two. */
function propOn(poles: readonly number[], colour: Colour): Thing {
  const heightMm = 42;
  const at = (x: number, z: number): Point & { z: number } => ({ x, y: 0, z });
  const mould: Solid[] = poles.flatMap((x) => [
    flatSlab(at(x, 1.5), 0, [POLE_RADIUS_MM, POLE_RADIUS_MM, 1.5], 3, hsv(0, 0, 0.15)),
    { from: at(x, 2), to: at(x, heightMm - 8), radius: 1.1, colour },
    { from: at(x, heightMm - 8), to: at(x, heightMm - 3), radius: 3.2, colour },
  ]);
  const [first, last] = [poles[0]!, poles.at(-1)!];
  if (last > first) mould.push({ from: at(first, 2), to: at(last, 2), radius: 0.6, colour: hsv(0, 0, 0.75) });
  const base = { lengthMm: last - first + 2 * POLE_RADIUS_MM, widthMm: 2 * POLE_RADIUS_MM, cornerMm: 3 };
  return { kind: 'prop', mould, base, heightMm, poles };
}

const LYING_WIDTH_MM = 14;

/** What a thing covers of the board: its base, or its body once it has been tipped over. */
export function outlineOf({ base, heightMm }: Thing, { centre, heading, tilt }: Placing): Outline {
  if (!tilt) return { centre, heading, lengthMm: base.lengthMm, widthMm: base.widthMm, cornerMm: base.cornerMm };
  const edge = (Math.abs(Math.cos(tilt.bearing)) * base.lengthMm + Math.abs(Math.sin(tilt.bearing)) * base.widthMm) / 2;
  const fall = { centre, heading: heading + tilt.bearing };
  const waist = offsetFrom(fall, edge + heightMm / 2, 0);
  return { centre: waist, heading: fall.heading, lengthMm: heightMm, widthMm: LYING_WIDTH_MM };
}
