// Seeded boards with known geometry, unlike the ray-traced ones in paint, shape, lens, angle and surroundings.
import { toBoard, toPixel } from '../../src/calibration/camera.ts';
import { Random } from '../../src/maths/random.ts';
import { fromRgb } from '../../src/video/pictures/rgb.ts';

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

function paintAt({ field, look, seed }, x, y) {
  const yard = field.lengthMm / 100;
  const [behind, outside] = [Math.abs(x - 50 * yard) - 50 * yard, Math.abs(y) - field.widthMm / 2];
  const beyond = Math.max(behind - field.endZoneMm, outside);
  if (beyond > 0) return beyond < look.sidelineMm ? look.line : look.margin;
  if (Math.abs(behind) < field.stripeMm / 2) return look.line;
  // Blocky lettering, different in each place.
  const lettered = (across, down) =>
    (Math.sin(12.9 * Math.floor(across) + 78.2 * Math.floor(down) + seed) * 437) % 1 > 0.2;
  if (behind > 0) {
    const inWord = Math.abs(behind / field.endZoneMm - 0.5) < 0.25 && Math.abs(y) < field.widthMm / 4;
    return inWord && lettered(x / yard, y / yard) ? look.line : look.endZones[x < 0 ? 0 : 1];
  }
  const fromMidfield = Math.hypot(x - 50 * yard, y) / yard;
  if (fromMidfield < look.logoYards) return fromMidfield > look.logoYards - 0.5 ? look.line : look.endZones[0];
  const off = (every) =>
    Math.abs(x + look.wobbleMm * Math.sin(x + y / 60) - every * yard * Math.round(x / yard / every));
  if (off(look.lineEveryYards) < look.lineMm / 2) return look.line;
  const hashRow = Math.abs(Math.abs(y) - field.widthMm / 8) < yard / 2 || outside > -1.2 * yard;
  if (hashRow && off(1) < 0.09 * yard) return look.line;
  const inNumber = Math.abs(Math.abs(y) - field.widthMm / 3) < 1.5 * yard && Math.abs(off(10) / yard - 1.8) < 1.2;
  if (inNumber && lettered((2 * x) / yard, (2 * y) / yard)) return look.line;
  return Math.floor(x / yard / 5) % 2 ? look.turf : look.mownTurf;
}

const [RIM_MM, SHADOW_MM, PLANK_MM] = [12, 4, 45];
/** A rotated grid, which resolves a nearly upright edge to a ninth of a pixel. */
const RAYS = Array.from({ length: 9 }, (_, i) => [(i - 4) / 9, (((i * 4) % 9) - 4) / 9]);

/** The picture that `camera` takes of a designed board, standing on evenly spaced floorboards. */
export function photograph(board, camera = board.camera) {
  const { field, seed } = board;
  const look = { ...board.look, mownTurf: board.look.turf.map((level) => level * board.look.mown) };
  const [design, random, { width, height, position }] = [{ field, look, seed }, new Random(seed), camera];
  const pastWall = (x, y) => Math.max(field.walls.left - x, x - field.walls.right, Math.abs(y) - field.walls.bottom);
  const data = new Uint8ClampedArray(3 * width * height);
  let above = [];
  for (let v = -1; v < height; v++) {
    const row = Array.from({ length: width + 1 }, (_, u) => toBoard(camera, { u, v }));
    for (let u = 0; u < width && v >= 0; u++) {
      const [here, next, up] = [row[u], row[u + 1], above[u]];
      const light = [0, 0, 0];
      for (const [du, dv] of RAYS) {
        const x = here.x + du * (next.x - here.x) + dv * (here.x - up.x);
        const y = here.y + du * (next.y - here.y) + dv * (here.y - up.y);
        const share = look.wallMm / position.z;
        const atRim = pastWall(x + share * (position.x - x), y + share * (position.y - y));
        let [colour, shade] = [look.wall, atRim < 0 ? 0.4 : 1];
        if (atRim > RIM_MM) colour = Math.abs(x % PLANK_MM) < 2 ? [190, 160, 120] : [120, 85, 55];
        if (pastWall(x, y) < 0 && atRim < 0)
          [colour, shade] = [paintAt(design, x, y), Math.min(1, 0.4 + (y - field.walls.top) / (2 * SHADOW_MM))];
        for (let i = 0; i < 3; i++) light[i] += (shade * (colour[i] / 255) ** 2) / RAYS.length;
      }
      const vignette = 1 - 1.2 * ((u / width - 0.5) ** 2 + (v / height - 0.5) ** 2);
      const glare = look.glare * Math.exp(-((u - 0.65 * width) ** 2 + (v - 0.4 * height) ** 2) / (0.1 * width) ** 2);
      const noise = random.between(-4, 4);
      for (let i = 0; i < 3; i++) data[3 * (v * width + u) + i] = 255 * Math.sqrt(light[i] * vignette + glare) + noise;
    }
    above = row;
  }
  return fromRgb({ width, height, data: new Uint8Array(data.buffer) });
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
