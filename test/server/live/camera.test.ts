import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { videoOf } from '../../../src/game/files.ts';
import { GameStore } from '../../../src/game/store.ts';
import { encodeChunk } from '../../../src/server/camera/wire.ts';
import { openVideo } from '../../../src/video/files/open-video.ts';
import { Recording } from '../../../src/video/files/recording.ts';
import { encodeJpeg } from '../../../src/video/pictures/jpeg.ts';
import { startRefn } from '../running.ts';
import { AT_THE_66, cameraGame, chunksOf, fixture, openCamera, openScreen, playHandOff, until } from './table.ts';

const cameraCall = (screen) => until(() => screen.game().calls.find((call) => call.camera));

test('frames that come far faster than they can be studied are all ruled on; killed in mid-play, refn has lost nothing', async () => {
  const refn = await startRefn();
  const { id, screen } = await cameraGame(refn);
  (await openCamera(refn)).play(await chunksOf('pass-04.mp4'));
  const call = await cameraCall(screen);
  expect(call).toMatchObject({ by: 'camera', camera: { doubt: null }, rulings: [{ kind: 'miss' }, {}] });
  expect((await until(() => screen.all('announce')[0])).text).toContain('2 attempts left');

  const replay = await refn.call(`GET /api/games/${id}/entries/${call.id}/replay`);
  expect(replay.frames.length).toBeGreaterThan(20);
  expect(replay.frames[replay.deciding].picture).toMatch(/^data:image\/jpeg/);
  await refn.kill('SIGKILL');

  const game = new GameStore(refn.dataFolder).read(id);
  const video = videoOf(game, game.playOf(call.id))!;
  const clip = await Recording.open(video.path);
  const { frame, time } = game.entry(call.id).call!;
  expect(Math.abs(video.first.time + clip.times[frame - video.first.frame]! - time)).toBeLessThan(1 / 60);

  const again = await startRefn({ dataFolder: refn.dataFolder });
  expect((await openScreen(again, id)).game().state).toEqual(screen.game().state);

  expect((await again.call(`POST /api/games/${id}/enter`, { events: [{ type: 'give-up' }] })).state).toMatchObject({
    down: 2,
    ballOn: 29,
  });
});

test('a throw with lost frames is a doubt, never a guess', async () => {
  const refn = await startRefn();
  const { screen } = await cameraGame(refn);
  // Whole, this is a catch at frame 151.
  const chunks = (await chunksOf('pass-01.mp4')).map((chunk, index) => ({ ...chunk, afterLoss: index === 149 }));
  (await openCamera(refn)).play(chunks);
  const call = await cameraCall(screen);
  expect(call.camera.doubt).toBe('frames-lost');
  expect(call.rulings[0].kind).toBe('miss');
});

test('a hand-off is whistled and called after a change of resolution, and a screen without the camera sees it', async () => {
  const refn = await startRefn();
  const { id, screen } = await cameraGame(refn, AT_THE_66);
  screen.socket.send(JSON.stringify({ pictures: true }));
  const camera = await openCamera(refn);
  camera.play((await chunksOf('run-01.mp4')).slice(0, 5));
  await playHandOff(refn, { id, screen }, camera, 1120);
  const call = await cameraCall(screen);
  expect(call.events.at(-1)).toMatchObject({ type: 'run', ends: 'tackle', to: { x: expect.closeTo(67, -1) } });
  await until(() => screen.all('announce').length > 0);
  const kinds = screen.heard.map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === 'whistle' || kind === 'announce').slice(-2)).toEqual(['whistle', 'announce']);
  expect(screen.all('scene').at(-1).scene.camera.width).toBe(1120);
  expect([...screen.all('picture')[0].data.subarray(0, 2)]).toEqual([0xff, 0xd8]);
});

test('BASE-31: of a play that loses its picture for 30 s, only what was seen is charged, and the rest is asked', async () => {
  const refn = await startRefn();
  const { screen } = await cameraGame(refn, AT_THE_66);
  const chunks = await chunksOf('run-01.mp4');
  // The picture comes back at a key frame, with the figures at rest.
  const after = chunks.slice(120).map((chunk) => ({ ...chunk, micros: chunk.micros + 30e6 }));
  const later = (seconds) =>
    after.map((chunk) => ({ ...chunk, micros: chunk.micros + (1e6 * seconds * after.length) / 60 }));
  const camera = await openCamera(refn);
  camera.play(chunks.slice(0, 60));
  await until(() => screen.watch().phase === 'board-on');
  for (const chunk of [0, 1, 2, 3, 4].flatMap(later)) camera.socket.send(encodeChunk(chunk));
  await until(() => screen.game().questions.some(({ question }) => /picture was lost for 3\d s/.test(question.text)));
  expect(180 - screen.game().state.clock).toBeLessThan(2);
});

test('--camera: a stream that stalls, drops and returns is shown as it does so, and is watched again', async () => {
  const frames = openVideo(fixture('empty-board.mp4'));
  const jpeg = Buffer.from(encodeJpeg((await frames.next()).value!));
  await frames.return();
  let mood = 'sending';
  const phone = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'multipart/x-mixed-replace; boundary=frame' });
    const timer = setInterval(() => {
      if (mood === 'away') response.destroy();
      if (mood !== 'sending') return;
      response.write(`--frame\r\nContent-Type: image/jpeg\r\nContent-Length: ${jpeg.length}\r\n\r\n`);
      response.write(Buffer.concat([jpeg, Buffer.from('\r\n')]));
    }, 33);
    response.on('close', () => clearInterval(timer));
  }).listen(0, '127.0.0.1');
  await once(phone, 'listening');
  onTestFinished(() => phone.close().closeAllConnections());

  const refn = await startRefn({ args: ['--camera', `http://user:password@127.0.0.1:${phone.address().port}/video`] });
  const { screen } = await cameraGame(refn);
  screen.socket.send(JSON.stringify({ pictures: true }));
  const shows = (cause: RegExp) => cause.test(screen.watch().troubles.join());
  const isSeen = async () => {
    const pictures = screen.all('picture').length;
    await until(() => screen.all('picture').length > pictures && !shows(/stopped sending|No picture/));
  };

  await isSeen();
  mood = 'silent';
  await until(() => shows(/stopped sending frames|sends no frames/));
  mood = 'away';
  await until(() => shows(/No picture from the camera at/));
  mood = 'sending';
  await isSeen();
  expect(screen.warned()).not.toContain('password');
});

test('the camera referees one game at a time', async () => {
  const refn = await startRefn();
  const first = await cameraGame(refn);
  const second = await cameraGame(refn);
  await until(() => first.screen.watch().status === 'off');
  expect(second.screen.watch().status).not.toBe('off');
});

test('the demo plays the bundled drive through the referee, once', async () => {
  const refn = await startRefn();
  const { id } = await refn.call('POST /api/demo');
  const screen = await openScreen(refn, id);
  await refn.call(`POST /api/games/${id}/watch`, { on: true });
  await cameraCall(screen);
  expect(
    screen
      .game()
      .calls.at(-2)
      .rulings.map(({ kind }) => kind),
  ).toContain('kickoff');
  for (const on of [false, true]) await refn.call(`POST /api/games/${id}/watch`, { on });
  await until(() => screen.watch().status === 'ended');
});
