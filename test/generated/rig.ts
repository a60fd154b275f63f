// An open table under a camera drawn from the seed, on which the simulator watches one ball.
import type { Camera } from '../../src/calibration/camera.ts';
import type { Random } from '../../src/maths/random.ts';
import { Film } from '../../src/simulator/film/film.ts';
import { sight } from '../../src/simulator/observe/sighting.ts';
import { direction } from '../../src/simulator/scene/solid.ts';
import { Timeline } from '../../src/simulator/timeline.ts';
import { randomVenue, type Venue } from '../../src/simulator/venue.ts';
import type { Played, Player } from './throws.ts';

const [WIDTH, HEIGHT] = [1280, 720];
const USUAL = randomVenue(1, { lengthMm: 700, ball: 'white', lamp: true });
const FIELD = {
  lengthMm: 700,
  widthMm: 430,
  stripeMm: 2.5,
  endZoneMm: 70,
  walls: { left: -900, right: 1600, top: -900, bottom: 900, errorMm: 1 },
  goal: { widthMm: 100, crossbarMm: 48, behindGoalLineMm: 70 },
};

export function anyRig(random: Random, fps: number, lit: boolean): Venue {
  const height = random.between(650, 1300);
  const tilt = random.between(-0.2, 0.2);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const camera: Camera = {
    width: WIDTH,
    height: HEIGHT,
    focal: 1.25 * height,
    centre: { u: WIDTH / 2, v: HEIGHT / 2 },
    k1: random.between(-0.1, 0.02),
    k2: 0,
    position: { x: 350, y: -height * Math.tan(tilt), z: height },
    rotation: [1, 0, 0, 0, cos, sin, 0, sin, -cos],
  };
  const [bearing, z] = [random.angle(), random.between(900, 2200)];
  const toward = direction(bearing, Math.atan2(z, z * random.between(0.5, 1)));
  const exposure = random.between(0.15, 0.6);
  const readout = random.between(0.3, 0.9) * (random.chance(0.85) ? 1 : -1);
  const lighting = { ...USUAL.lighting, lamps: lit ? [{ ...USUAL.lighting.lamps[0], toward }] : [] };
  return { ...USUAL, field: FIELD, camera, shutter: { fps, exposure, readout }, lighting };
}

/** What a tracker would report of the ball, and a way to film it. */
export function watched({ path }: Played, players: readonly Player[], rig: Venue, random: Random) {
  const venue = { ...rig, cast: players.map(({ mould }) => ({ ...USUAL.cast[0], mould })) };
  const timeline = new Timeline(players, path[0]);
  timeline.time = 0.1 + random.between(0, 1 / rig.shutter.fps);
  timeline.launch({ path, contacts: [] }, 'steady');
  const filmed = (to: number) => {
    const film = new Film(venue);
    const frames = [...film.frames(timeline, { to })].map((each, index) => ({ ...each, index, fileTime: each.time }));
    return { table: film.table, frames };
  };
  return { sighting: sight(venue, timeline.at(0), timeline.launches[0], random, 1), filmed };
}
