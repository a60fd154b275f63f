// Kicks played out by the generated physics, and judged from what a tracker would report of them. Places are in the
// kickers' yards along the field, and in mm across it and above it.
import { expect } from 'vitest';
import { distance, type Point3 } from '../../../src/calibration/units.ts';
import { Random } from '../../../src/maths/random.ts';
import type { Sighting } from '../../../src/observations/sighting.ts';
import type { Call } from '../../../src/officiating/call.ts';
import type { Figure, Side } from '../../../src/officiating/figure.ts';
import { judgeKick, type KickKind } from '../../../src/officiating/kick/judge.ts';
import { apply, type Direction, type GameEvent, stateForPlay } from '../../../src/rules/index.ts';
import { anyRig, watched } from '../../generated/rig.ts';
import { aimed, type Played, play, posed, rod } from '../../generated/throws.ts';

export type Spot = readonly [yards: number, y: number, z?: number];

export interface Kick {
  kind: KickKind;
  line: number;
  /** It is aimed to be at `to` after `ms`. */
  to: Spot;
  ms: number;
  figures?: readonly (readonly [Side, number, number, Partial<Figure>?])[];
  toward?: Direction;
  /** Changes what the tracker reports. */
  spoil?: (sighting: Sighting) => Sighting;
}

const YARD_MM = 7;
const BALL = { radiusMm: 2.6, dragPerMm: 0.0003, bounciness: 0.3, slip: 0.5 };
const BEHIND_THE_LINE = { kickoff: 0, onside: 0, punt: 14, 'field-goal': 13 };

export function staged({ kind, line, to, ms, figures = [], toward = 'right', spoil = (seen) => seen }: Kick) {
  const random = new Random(3);
  const rig = anyRig(random, 60, true);
  const at = ([yards, y, z = BALL.radiusMm]: Spot): Point3 => ({
    x: YARD_MM * (toward === 'right' ? yards : 100 - yards),
    y,
    z,
  });
  const players = figures.map(([side, yards, y, changes], id) => {
    const { x } = at([yards, y]);
    const base = { centre: { x, y }, heading: 0, lengthMm: 28, widthMm: 19, errorMm: 0.5 };
    const role = side === 'offense' ? 'skill' : 'defender';
    return posed({ ...base, id, side, role, sure: true, hidden: false, ...changes }, random);
  });
  const onFrom = (launch) => play(launch, BALL, players, random, posts(at));
  const first = onFrom(aimed(at([line - BEHIND_THE_LINE[kind], 0, 8]), at(to), ms, BALL));
  const [a, b] = first.path.slice(-2) as [Point3, Point3];
  const onward = onFrom({ from: b, velocity: { x: b.x - a.x, y: b.y - a.y, z: b.z - a.z } });
  const whole = [...first.path, ...onward.path.slice(1)];
  const stop = whole.at(-1)!;
  const path = whole.slice(0, whole.findLastIndex((point) => distance(point, stop) > 0.3) + 60);
  const played: Played = { path, contacts: first.contacts };
  const state = stateForPlay({ play: kind, line: toward === 'right' ? line : 100 - line, toward });
  const sighting = spoil(watched(played, players, rig, random).sighting);
  return { sighting, setting: { table: rig, figures: players, state }, stop };
}

/** The call, and the rules that the engine cites for it or for each of its answers. */
export function judged(kick: Kick): Call & { rules: string[]; offered: string[][]; stop: Point3 } {
  const { sighting, setting, stop } = staged(kick);
  const call = judgeKick(sighting, setting)!;
  const cited = (events: readonly GameEvent[]): string[] =>
    events.flatMap((event) => {
      const outcome = apply(setting.state, event);
      expect(outcome).toMatchObject({ ok: true });
      return outcome.ok ? outcome.rulings.flatMap(({ rules }) => rules) : [];
    });
  return { ...call, rules: cited(call.events), offered: call.answers.map(({ events }) => cited(events)), stop };
}

const posts = (at: (spot: Spot) => Point3) => [
  rod(at([110, -50, 48]), at([110, 50, 48]), 1.5),
  rod(at([110, -50, 48]), at([110, -50, 160]), 1.5),
  rod(at([110, 50, 48]), at([110, 50, 160]), 1.5),
  rod(at([110, 0, 0]), at([110, 0, 48]), 1.5),
];
