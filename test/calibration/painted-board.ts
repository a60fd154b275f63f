// Seeded boards with known geometry, unlike the ray-traced ones in paint, shape, lens, angle and surroundings.
import { toBoard, toPixel } from '../../src/calibration/camera.ts';
import { Random } from '../../src/maths/random.ts';
import { steps } from '../../src/maths/statistics.ts';
import { fromLevels } from '../../src/simulator/scene/colour.ts';
import { walls } from '../../src/simulator/scene/props.ts';
import { develop } from '../../src/simulator/scene/sensor.ts';
import { direction } from '../../src/simulator/scene/solid.ts';
import { Stage } from '../../src/simulator/scene/stage.ts';

const WHITE = [235, 235, 228];
const TURFS = [
  [40, 125, 50],
  [70, 150, 60],
  [20, 80, 35],
  [30, 70, 160],
  [110, 140, 60],
];
const PAINTS = [
  [150, 25, 25],
  [25, 35, 120],
  [230, 180, 20],
  [20, 20, 22],
  [225, 110, 25],
  [80, 30, 110],
  [200, 205, 210],
];

/** A camera `height` mm up that looks at midfield, tilted toward `bearing` and then rolled, all in radians. */
function aimedCamera(random, field, { size, tilt, roll, k1, toward }) {
  const [width, height] = size;
  const [z, anyBearing] = [field.lengthMm * random.between(0.9, 1.6), random.angle()];
  const bearing = toward ?? anyBearing;
  const sight = [Math.sin(tilt) * Math.cos(bearing), Math.sin(tilt) * Math.sin(bearing), -Math.cos(tilt)];
  const flat = [Math.cos(roll), -Math.sin(roll), 0];
  const lean = flat[0] * sight[0] + flat[1] * sight[1];
  const right = flat.map((value, i) => (value - lean * sight[i]) / Math.sqrt(1 - lean ** 2));
  const down = [0, 1, 2].map((i) => right[(i + 1) % 3] * sight[(i + 2) % 3] - right[(i + 2) % 3] * sight[(i + 1) % 3]);
  const position = { x: field.lengthMm / 2 + (z * sight[0]) / sight[2], y: (z * sight[1]) / sight[2], z };
  const centre = { u: width / 2 + random.normal(3), v: height / 2 + random.normal(3) };
  const unit = {
    width,
    height,
    focal: 1,
    centre,
    k1,
    k2: 1.5 * k1 ** 2,
    position,
    rotation: [...right, ...down, ...sight],
  };
  const { left, right: far, top, bottom } = field.walls;
  const corners = [left, far].flatMap((x) => [top, bottom].map((y) => toPixel(unit, { x, y })));
  const reach = Math.max(
    ...corners.flatMap(({ u, v }) => [Math.abs(u - centre.u) / width, Math.abs(v - centre.v) / height]),
  );
  return { ...unit, focal: random.between(0.42, 0.48) / reach };
}

/** A board's geometry, paint and camera. `given` fixes whatever a test is about. */
export function designBoard(seed, given = {}) {
  const random = new Random(seed);
  const lengthMm = random.between(420, 1000);
  const turf = random.pick(TURFS);
  const look = {
    turf,
    line: WHITE,
    endZones: [0, 1].map(() => (random.chance(0.25) ? turf : random.pick(PAINTS))),
    margin: random.chance(0.6) ? turf.map((level) => 0.7 * level) : random.pick(PAINTS.slice(0, 2)),
    wall: random.pick(PAINTS.slice(2)),
    lineMm: random.between(1.3, 2.4),
    lineEveryYards: 5,
    sidelineMm: random.between(2, 12),
    mown: random.chance(0.5) ? 0.85 : 1,
    logoYards: random.pick([0, 7, 12]),
    glare: random.pick([0, 0.1, 0.25]),
    wobbleMm: 0,
    wallMm: 15,
    size: [1120, 630],
    tilt: random.between(0, 0.35),
    roll: random.normal(0.04),
    k1: random.between(-0.22, 0.03),
    ...given,
  };
  const widthMm = lengthMm * random.between(0.5, 0.66);
  const endZoneMm = lengthMm * random.pick([0.1, 0.1, 0.085]);
  const [end, side] = [endZoneMm + random.between(22, 45), widthMm / 2 + random.between(22, 45)];
  const walls = { left: -end, right: lengthMm + end, top: -side, bottom: side };
  const field = { lengthMm, widthMm, endZoneMm, stripeMm: look.lineMm * random.between(1.3, 1.9), walls };
  return { seed, field, look, camera: aimedCamera(random, field, look) };
}

const [RIM_MM, SHADOW_MM, PLANK_MM] = [12, 4, 45];

function paintOf({ field, look, seed }) {
  const { lengthMm, widthMm, endZoneMm, stripeMm } = field;
  const yard = lengthMm / 100;
  const marks = [];
  const box = (x, y, lengthMm, widthMm, levels, cornerMm = 0) =>
    marks.push({ centre: { x, y }, heading: 0, lengthMm, widthMm, cornerMm, colour: fromLevels(levels) });
  // Blocky lettering, different in each place.
  const letter = (x, y, length, width, size) => {
    for (const across of steps(x - length / 2 + size / 2, x + length / 2, size))
      for (const down of steps(y - width / 2 + size / 2, y + width / 2, size))
        if ((Math.sin(12.9 * Math.floor(across / size) + 78.2 * Math.floor(down / size) + seed) * 437) % 1 > 0.2)
          box(across, down, size, size, look.line);
  };
  const line = (yards, y, width, thick) => {
    const piece = look.wobbleMm > 0 ? Math.min(width, 12) : width;
    for (const at of steps(y - width / 2 + piece / 2, y + width / 2, piece))
      box(yards * yard - look.wobbleMm * Math.sin(yards * yard + at / 60), at, thick, piece, look.line);
  };

  for (const x of steps(-30, 50).map((plank) => plank * PLANK_MM))
    box(x + Math.sign(x), 0, x === 0 ? 4 : 2, 4000, [190, 160, 120]);
  box(50 * yard, 0, field.walls.right - field.walls.left, 2 * field.walls.bottom, look.margin);
  box(50 * yard, 0, lengthMm + 2 * (endZoneMm + look.sidelineMm), widthMm + 2 * look.sidelineMm, look.line);
  box(50 * yard, 0, lengthMm, widthMm, look.turf);
  const mown = look.turf.map((level) => level * look.mown);
  for (const x of steps(2.5, 100, 10)) box(x * yard, 0, 5 * yard, widthMm, mown);
  for (const [end, x] of [-endZoneMm / 2, lengthMm + endZoneMm / 2].entries()) {
    box(x, 0, endZoneMm, widthMm, look.endZones[end]);
    letter(x, 0, endZoneMm / 2, widthMm / 2, yard);
  }
  for (const yards of steps(0, 100)) {
    if (yards % look.lineEveryYards === 0) line(yards, 0, widthMm, look.lineMm);
    for (const side of [-1, 1]) {
      line(yards, (side * widthMm) / 8, yard, 0.18 * yard);
      line(yards, side * (widthMm / 2 - 0.6 * yard), 1.2 * yard, 0.18 * yard);
      for (const digit of yards % 10 === 0 ? [-1.8, 1.8].filter((off) => Math.abs(yards + off - 50) < 50) : [])
        letter((yards + digit) * yard, (side * widthMm) / 3, 2.4 * yard, 3 * yard, yard / 2);
    }
  }
  for (const x of [0, lengthMm]) box(x, 0, stripeMm, widthMm, look.line);
  const disc = (radius, levels) => box(50 * yard, 0, 2 * radius, 2 * radius, levels, radius);
  if (look.logoYards > 0) {
    disc(look.logoYards * yard, look.line);
    disc((look.logoYards - 0.5) * yard, look.endZones[0]);
  }
  return { turf: fromLevels(look.turf), surround: fromLevels([120, 85, 55]), marks };
}

/** The picture that `camera` takes of a designed board, standing on evenly spaced floorboards. */
export function photograph(board, camera = board.camera) {
  const { field, look, seed } = board;
  const { width, height } = camera;
  const lamp = { toward: direction(-Math.PI / 2, Math.atan2(look.wallMm, SHADOW_MM)), share: 0.5, softMm: 1.5 };
  const lighting = { lamps: [lamp], ambient: 0.5, exposure: [1, 1, 1], glare: 0, gloss: 0 };
  const light = new Stage(camera, paintOf(board)).draw(
    walls(field, look.wallMm, RIM_MM, fromLevels(look.wall)),
    lighting,
  );
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [u, v] = [pixel % width, Math.floor(pixel / width)];
    const vignette = 1 - 1.2 * ((u / width - 0.5) ** 2 + (v / height - 0.5) ** 2);
    const glare = look.glare * Math.exp(-((u - 0.65 * width) ** 2 + (v - 0.4 * height) ** 2) / (0.1 * width) ** 2);
    for (let i = 3 * pixel; i < 3 * pixel + 3; i++) light[i] = light[i] * vignette + glare;
  }
  return develop(light, width, height, { blurPx: 0.2, sharpening: 0, noiseLevels: 2, quantum: 0 }, new Random(seed));
}

/** How far a calibration puts points all over the field and its end zones from where they are, in mm, worst last. */
export function errorsMm({ field, camera }, found) {
  const shares = [-0.08, 0.1, 0.3, 0.5, 0.7, 0.9, 1.08];
  const points = shares.flatMap((x) =>
    [-0.48, -0.2, 0.2, 0.48].map((y) => ({ x: x * field.lengthMm, y: y * field.widthMm })),
  );
  const errors = points.map((point) => {
    const { x, y } = toBoard(found, toPixel(camera, point));
    return Math.hypot(x - point.x, y - point.y);
  });
  return errors.sort((a, b) => a - b);
}
