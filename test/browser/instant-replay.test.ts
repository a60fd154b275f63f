import { expect, onTestFinished, test } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { CAMERA_SOCKET, encodeChunk } from '../../src/server/camera/wire.ts';
import { Encoder } from '../../src/video/clips/encoder.ts';
import { connect } from '../server/live/table.ts';
import { expectText, openPage, PATIENCE, press, region, startRefn } from './harness.ts';

const [WIDTH, HEIGHT, FPS] = [320, 180, 60];
/** Often enough not to be taken for silence, and seldom enough to cost little. */
const HELD_EVERY_MS = 100;

/** A plain wall, with a square on it. */
function wall(left: number) {
  const [y, chroma] = [new Uint8Array(WIDTH * HEIGHT).fill(60), new Uint8Array((WIDTH * HEIGHT) / 4).fill(128)];
  for (let row = 70; row < 110; row++) y.fill(220, row * WIDTH + left, row * WIDTH + left + 40);
  return { width: WIDTH, height: HEIGHT, y, u: chroma, v: chroma };
}

/** A camera on another page, aimed at the wall. Returns what films some frames, with the square moving between two. */
async function aimedAtWall(refn) {
  const { socket } = await connect(refn.url, CAMERA_SOCKET);
  const encoder = new Encoder(wall(0), 'live');
  let [sent, left] = [0, 0];
  function send() {
    const time = sent++ / FPS;
    for (const { data, isKeyframe } of encoder.encode(wall(left), Math.round(time * 90_000)))
      socket.send(encodeChunk({ key: isKeyframe, afterLoss: false, micros: time * 1e6, data: Uint8Array.from(data!) }));
  }
  socket.send(JSON.stringify({ kind: 'config', codec: 'avc1.640034', width: WIDTH, height: HEIGHT }));
  const holding = setInterval(send, HELD_EVERY_MS);
  onTestFinished(() => {
    clearInterval(holding);
    encoder.close();
  });
  return (frames: number, [from, to] = [0, 0]) => {
    for (let frame = 0; frame < frames; frame++) {
      if (frame > from && frame <= to) left += 2;
      send();
    }
  };
}

test('with no field in view, a game goes on with replay only: opened at the movement, stepped, zoomed and kept', async () => {
  const refn = await startRefn();
  const page = await openPage(refn.url);
  const film = await aimedAtWall(refn);
  await page.route('**/api/about', (route) => route.fulfill({ json: { serverCamera: true, pairingLinks: [] } }));
  await page.goto(`${refn.url}/setup`);
  film(30);
  await expectText(page.getByRole('alert'), /field/i);
  await press(page, 'Play with replay only');
  for (const button of ['Timed', 'Start the game']) await press(page, button);

  await press(page, 'Scoreboard');
  for (const button of ['Down', '3', 'Away', 'Down: one more']) await press(page, button);
  await page.getByLabel('Home score', { exact: true }).fill('14');
  await press(page, 'Set the scoreboard');
  await expectText(region(page, 'Score'), /Home14 Away0 3rd.*2nd & 10/);
  await press(page, 'Undo');
  await expectText(region(page, 'Score'), 'Coin toss');
  await press(page, 'Redo');

  await page.getByRole('figure', { name: 'What the camera sees' }).waitFor();
  film(480, [240, 330]);
  await page.getByRole('button', { name: 'Replay' }).waitFor();
  const opened = page.waitForResponse('**/api/replays');
  await page.keyboard.press('i');
  const { reel, opensAt } = await (await opened).json();
  // Movement is sampled twice a second, and the camera has run on a little.
  expect(reel.last - opensAt).toBeGreaterThanOrEqual(150);
  expect(opensAt).toBeGreaterThan(200);
  await expectText(page.getByLabel('Speed'), '1/4×');

  const frame = () => expect.poll(() => page.getByRole('slider').inputValue(), PATIENCE);
  await page.keyboard.press('Home');
  await frame().toBe('0');
  await press(page, 'On one frame (→)');
  await frame().toBe('1');
  await press(page, 'Zoom in (+)');
  await expectText(page.getByLabel('Zoom', { exact: true }), '1.5×');
  await press(page, 'Keep with the play');
  await expectText(page.locator('.toasts'), 'Kept');
  await press(page, 'Close');
  await press(page, 'Tackled');
  await press(page, 'Confirm');
  await expectText(region(page, 'Score'), '3rd & ');
  const id = new URL(page.url()).pathname.split('/').at(-1)!;
  expect(new GameStore(refn.dataFolder).read(id).plays.at(-1)).toMatchObject({ number: 1, clip: expect.anything() });
});
