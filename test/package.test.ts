import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const manifest = JSON.parse(read('package.json'));
// From the manifest rather than `npm pack`, which in npm 10 rebuilds dist under the other tests' feet.
const leftOut = manifest.files.filter((entry) => entry.startsWith('!')).map((entry) => entry.slice(1));
const packed = manifest.files
  .filter((entry) => !entry.startsWith('!'))
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => !leftOut.some((folder) => path.startsWith(folder)));

test('the package holds the command, the page, the model and the demo', () => {
  const demo = ['demo.mp4', 'demo.calibration.json'].map((name) => `fixtures/generated/${name}`);
  const models = readdirSync(join(ROOT, 'models')).map((name) => `models/${name}`);
  expect(packed).toEqual(expect.arrayContaining([manifest.bin.refn, 'dist/web/index.html', ...demo, ...models]));
});

test('what the package imports is in it, or is a dependency', () => {
  const declared = { ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies };
  const scripts = packed.filter((path) => /^dist\/(?!web\/).*\.js$/.test(path));
  const missing = scripts.flatMap((path) =>
    [...read(path).matchAll(/(?:^(?:import|export) [^;(]*?from |import\(|require\()['"]([^'"]+)['"]/gm)]
      .map(([, name]) => name)
      .filter((name) =>
        name.startsWith('.')
          ? !packed.includes(join(dirname(path), name).replaceAll('\\', '/'))
          : !name.startsWith('node:') && !(name.match(/^(@[^/]+\/)?[^/]+/)[0] in declared),
      )
      .map((name) => `${path} imports ${name}`),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(missing).toEqual([]);
});

test('every link in the docs leads to a file, and the README links to every page', () => {
  const pages = readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
  const linksOf = (page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(ROOT, dirname(page), path));
  expect(['README.md', ...pages].flatMap(linksOf).filter((path) => !existsSync(path))).toEqual([]);
  expect(pages.filter((page) => !linksOf('README.md').includes(join(ROOT, page)))).toEqual([]);
});
