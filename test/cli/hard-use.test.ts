import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratch } from '../scratch.ts';
import { connect } from '../server/live/table.ts';
import { startRefn } from '../server/running.ts';

const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');
/** Parsing any of the oversized inputs below would take several times this. */
const MEMORY_CAP = '--max-old-space-size=128';
const until = (check) => vi.waitUntil(check, { timeout: 120_000 });

function run(words, { nodeArgs = [MEMORY_CAP], stdout = 'pipe' } = {}) {
  const options = { encoding: 'utf8', stdio: ['ignore', stdout, 'pipe'] };
  return spawnSync(process.execPath, [...nodeArgs, MAIN, ...words], options);
}

const oneLine = (cause) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^refn: .*${cause}.*\\n$`)) });

function saved(content, bytes?: number) {
  const path = join(scratch(), 'a.fixture.json');
  writeFileSync(path, content);
  if (bytes) truncateSync(path, bytes);
  return path;
}

const BRACKETS = '['.repeat(2e6) + ']'.repeat(2e6);

test.each([
  ['a situation', (path) => ['situation', path]],
  ['a calibration', (path) => ['locate', '--calibration', path, '1,1']],
  ['a fixture', (path) => ['replay', path]],
])('a 3 GB file, or one of nested brackets, is refused as %s', (what, words) => {
  const said = ({ status, stdout, stderr }) => `${status} ${stdout}${stderr}`;
  expect(said(run(words(saved('', 3 * 2 ** 30))))).toMatch(new RegExp(`^1 .*too large to be ${what}`, 's'));
  expect(said(run(words(saved(BRACKETS))))).toMatch(/^1 .*over 200,000 values/s);
});

test('a situation saved by Notepad gives the same rulings', () => {
  const start = {
    quarter: 1,
    clock: 180,
    score: { home: 0, away: 0 },
    possession: 'home',
    next: 'kickoff',
    ballOn: 30,
  };
  const text = JSON.stringify({ start, events: [] }, null, 2);
  const clean = run(['situation', saved(text)]);
  const notepad = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le').swap16();
  expect(run(['situation', saved(notepad)])).toMatchObject({ status: 0, stdout: clean.stdout });
});

test('output that cannot be written is a failure', () => {
  const stdout = openSync(saved(''), 'r');
  expect(run(['rules', 'KO-13'], { stdout })).toMatchObject(oneLine('write'));
  closeSync(stdout);
});

test('a reader that has gone is none', async () => {
  const child = spawn(process.execPath, [MAIN, 'games', 'standings', '--csv', '--data', scratch()]);
  child.stdout.destroy();
  const [[status], stderr] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  expect([status, stderr.join('')]).toEqual([0, '']);
});

test('--lan says so when it cannot keep its secret', () => {
  const data = scratch();
  mkdirSync(join(data, 'pairing-secret'));
  expect(run(['serve', '--lan', '--port', '0', '--no-open', '--data', data])).toMatchObject(oneLine('pairing secret'));
});

test('a Node that cannot load the server is told which ones can', () => {
  const words = ['serve', '--port', '0', '--no-open', '--data', scratch()];
  expect(run(words, { nodeArgs: ['--no-experimental-require-module'] })).toMatchObject(oneLine('22.12 or later'));
});

test('no timer, promise or log write ends the server', async () => {
  const faults = `import { subscribe } from 'node:diagnostics_channel';
    subscribe('http.server.request.start', () => {
      setTimeout(() => { throw new Error('a timer'); });
      Promise.reject(new Error('a promise'));
    });`;
  const refn = await startRefn({ nodeArgs: ['--import', `data:text/javascript,${encodeURIComponent(faults)}`] });
  await refn.call('GET /api/about');
  await until(() => refn.output().includes('a timer') && refn.output().includes('a promise'));
  refn.stopReading();
  for (let count = 0; count < 5; count++) expect((await refn.call('GET /api/games')).games).toEqual([]);
});

test('a server outlasts a huge message and a cancelled upload, and unlocks its games when its terminal closes', async () => {
  const refn = await startRefn({ nodeArgs: [MEMORY_CAP] });
  const { socket, heard } = await connect(refn.url, '/api/camera');
  socket.send('['.repeat(8e6) + ']'.repeat(8e6));
  await once(socket, 'close');
  expect(heard).toEqual([{ kind: 'refused', error: 'The message is over the limit of 64 kB.' }]);

  const files = () => readdirSync(refn.dataFolder, { recursive: true }).join();
  const headers = { 'content-type': 'application/octet-stream', 'content-length': 1e9 };
  const upload = request(`${refn.url}/api/games/import`, { method: 'POST', headers }).on('error', () => {});
  upload.write('the start of a game file');
  await until(() => files().includes('.part'));
  upload.destroy();
  await until(() => !files().includes('.part'));

  await refn.call('POST /api/games', {});
  expect(files()).toContain('.lock');
  await refn.kill('SIGHUP');
  expect(files()).not.toContain('.lock');
  expect(refn.output()).toMatch(/^refn is at .*\n$/);
});
