import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

const SRC = join(import.meta.dirname, '../src');

/** What each folder of src/ may import, besides itself. docs/architecture.md says why. */
const GROUND = ['input', 'maths', 'refusal.ts'];
const SEEING = ['vision', 'flight', 'observations', 'calibration', 'video', ...GROUND];
/** Officiating sees no pixels: neither vision nor video. Vision knows no game: neither officiating nor the rules. */
const OFFICIATING = ['officiating', 'rules', 'flight', 'observations', 'calibration', ...GROUND];
const JUDGING = ['referee', 'evidence', ...OFFICIATING, ...SEEING];
const KEEPING = ['league', 'review', 'game', 'house-rules', 'journal', ...JUDGING];
const MAY_IMPORT = {
  cli: ['server', ...KEEPING],
  web: ['server', ...KEEPING],
  server: KEEPING,
  bench: ['server', 'training', 'simulator', ...KEEPING],
  training: ['simulator', ...SEEING],
  simulator: ['rules', 'observations', 'calibration', 'video', ...GROUND],
  league: ['game', 'journal', 'rules', ...GROUND],
  review: ['game', 'journal', ...JUDGING],
  game: ['journal', ...JUDGING],
  referee: [...OFFICIATING, ...SEEING],
  evidence: [...OFFICIATING, ...SEEING],
  officiating: OFFICIATING,
  vision: SEEING,
  flight: ['observations', 'calibration', ...GROUND],
  observations: ['calibration', ...GROUND],
  calibration: ['video', 'journal', ...GROUND],
  video: GROUND,
  rules: [],
  'house-rules': ['journal', ...GROUND],
  journal: GROUND,
  input: ['refusal.ts'],
  maths: [],
  'refusal.ts': [],
};

const layerOf = (path) => relative(SRC, path).split(sep)[0];
const files = readdirSync(SRC, { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => join(SRC, name));
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(|^import )'(\.[^']+)'/gm)].map(([, path]) =>
    join(dirname(file), path),
  );

test('every folder of src has a place among the layers', () => {
  expect([...new Set(files.map(layerOf))].filter((layer) => !(layer in MAY_IMPORT))).toEqual([]);
});

test('imports point one way', () => {
  const crossings = files.flatMap((file) =>
    importsOf(file)
      .filter((target) => layerOf(target) !== layerOf(file))
      .map((target) => ({ file, target })),
  );
  const upward = crossings
    .filter(({ file, target }) => !MAY_IMPORT[layerOf(file)]?.includes(layerOf(target)))
    .map(({ file, target }) => `${relative(SRC, file)} imports ${relative(SRC, target)}`);
  expect(crossings.length).toBeGreaterThan(0);
  expect(upward).toEqual([]);
});

test('no file imports itself, however many steps away', () => {
  const cleared = new Set();
  const cyclesFrom = (file, path) => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].map((each) => relative(SRC, each))];
    if (cleared.has(file) || !files.includes(file)) return [];
    const cycles = importsOf(file).flatMap((next) => cyclesFrom(next, [...path, file]));
    cleared.add(file);
    return cycles;
  };
  expect(files.flatMap((file) => cyclesFrom(file, []))).toEqual([]);
  expect(cleared.size).toBe(files.length);
});
