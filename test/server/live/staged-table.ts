// A live game for tests that are not about vision. The simulator stages each play, a camera sends blank frames for as
// long as it lasts, and a stand-in for the vision thread answers each frame with the simulator's observations.
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { CAMERA_SOCKET, encodeChunk } from '../../../src/server/camera/wire.ts';
import { saveNamedTable } from '../../../src/server/setup/tables.ts';
import { stageGame, TIDY_HABITS } from '../../../src/simulator/index.ts';
import { encodeJpeg } from '../../../src/video/pictures/jpeg.ts';
import { scratch } from '../../scratch.ts';
import { callerOf } from '../running.ts';
import { connect, openScreen, until } from './table.ts';

const FPS = 60;
/** Often enough not to be taken for silence. */
const HELD_EVERY_MS = 200;

/** One play, from the line-up on. Every play with the same seed is on the same table, between the same teams. */
export function stage({ type: _, ...start }, plan, seed = 1) {
  const staged = stageGame({ seed, start, script: [plan], habits: TIDY_HABITS, table: { fps: FPS, lamp: true } });
  return { ...staged, truth: staged.plays[0], observations: staged.observations.filter(({ kind }) => kind !== 'end') };
}

function plainPicture(width: number, height: number) {
  const plane = (share: number) => new Uint8Array(width * height * share).fill(110);
  return { width, height, y: plane(1), u: plane(1 / 4), v: plane(1 / 4) };
}

/** Observations with every time and frame in them moved on. */
const shifted = (observations, by) =>
  JSON.parse(JSON.stringify(observations), (key, value) =>
    key === 'time' || key === 'frame' ? value + by[key] : value,
  );

/** What vision is to report of each frame that is on its way. */
const coming: { frame: number; observations: object[] }[] = [];
let vision: StandIn | undefined;

class StandIn {
  secondsBehind = 0;
  latestTime = -Infinity;
  isStalled = false;
  #waiting = [];
  #frames = 0;

  constructor(_job, listener) {
    this.listener = listener;
    vision = this;
  }

  push(chunk) {
    this.latestTime = chunk.time;
    this.#waiting.push({ chunk, ...coming.shift() });
    this.catchUp();
  }

  catchUp() {
    for (const { chunk, frame, observations } of this.isStalled ? [] : this.#waiting.splice(0)) {
      const moment = { frame: this.#frames++, time: chunk.time };
      this.listener.onSeen(
        moment,
        shifted(observations, { frame: moment.frame - frame, time: moment.time - frame / FPS }),
      );
      if (coming.length === 0) this.listener.onPreview(chunk.data);
    }
  }

  setBetweenPlays() {}
  wantPreviews() {}
  async stop() {}
}

vi.doMock('../../../src/server/analysis/analysis.ts', () => ({ Analysis: StandIn }));
const { serve } = await import('../../../src/server/serve.ts');

/** Between plays it goes on sending frames in which nothing happens. */
async function stagedCamera(refn) {
  const { socket } = await connect(refn.url, CAMERA_SOCKET);
  const picture = plainPicture(160, 90);
  const data = encodeJpeg(picture);
  const shown = new Map();
  let sent = 0;
  function send(frame: number, observations: object[]) {
    coming.push({ frame, observations });
    socket.send(encodeChunk({ key: true, afterLoss: false, micros: (1e6 * sent++) / FPS, data }));
  }
  coming.length = 0;
  socket.send(JSON.stringify({ kind: 'config', codec: 'jpeg', width: picture.width, height: picture.height }));
  const holding = setInterval(() => send(0, []), HELD_EVERY_MS);
  onTestFinished(() => clearInterval(holding));

  /** Shows a play from where it was left, up to a time in it. */
  async function play(staged, seconds = Infinity) {
    const rest = shown.get(staged) ?? { frame: 0, observations: [...staged.observations] };
    shown.set(staged, rest);
    for (; rest.observations.length > 0 && rest.frame <= seconds * FPS; rest.frame++) {
      // A ball is reported once it has stopped, and what follows it waits.
      const later = rest.observations.findIndex((each) => (each.sighting?.streaks.at(-1) ?? each).frame > rest.frame);
      send(rest.frame, rest.observations.splice(0, later < 0 ? Infinity : later));
    }
    // The answer to a ping comes after every frame ahead of it has been taken in.
    socket.ping();
    await once(socket, 'pong');
  }
  return {
    play,
    /** Up to the moment before the snap. */
    lineUp: (staged) => play(staged, (staged.truth.board[0]?.on ?? staged.truth.from) - 2 / FPS),
    unplug() {
      clearInterval(holding);
      socket.close();
    },
  };
}

/** A game that stands at `situation` on the table of a staged play, with the referee watching. */
export async function stagedTable({ venue: { field, camera } }, situation) {
  const dataFolder = scratch();
  const server = await serve({ port: 0, dataFolder });
  onTestFinished(() => server.close());
  const url = new URL(server.url).origin;
  const refn = { url, dataFolder, call: callerOf(url) };
  await saveNamedTable(dataFolder, 'Den', { field, camera, emptyBoard: plainPicture(camera.width, camera.height) });
  const { id } = await refn.call('POST /api/games', { table: 'Den' });
  await refn.call(`POST /api/games/${id}/enter`, { events: [situation] });
  const screen = await openScreen(refn, id);
  await refn.call(`POST /api/games/${id}/watch`, { on: true });
  await until(() => screen.all('scene').length > 0);

  /** Vision stands still during `work`, and then catches up. */
  async function whileStalled(work) {
    vision.isStalled = true;
    await work();
    vision.isStalled = false;
    vision.catchUp();
  }
  return { refn, id, screen, camera: await stagedCamera(refn), whileStalled };
}
