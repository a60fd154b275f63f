import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { GameStore } from '../../../src/game/store.ts';
import { testApp } from '../running.ts';
import { AT_THE_29 } from './table.ts';

const KINDS = ['camera', 'clip', 'enter', 'both', 'overrule', 'undo', 'reconnect'] as const;
const steps = fc.array(fc.record({ kind: fc.constantFrom(...KINDS), who: fc.nat(1), seesFirst: fc.boolean() }), {
  minLength: 15,
  maxLength: 25,
});

const gainOf = (yards: number, { ballOn }) => ({
  type: 'run',
  to: { zone: 'field', x: ballOn + yards },
  ends: 'tackle',
});

test('camera calls, clips, entries, undo and reconnections: no current screen is refused, and nothing counts twice', async () => {
  const app = await testApp();
  await app.ready();
  const created = vi.spyOn(GameStore.prototype, 'create');

  async function play(taken) {
    const body = { settings: { timing: 'play-count', quarterPlays: 40 } };
    const { id } = (await app.inject({ method: 'POST', url: '/api/games', body })).json();
    const game = created.mock.results.at(-1)!.value;
    const post = async (path: string, body: object) =>
      (await app.inject({ method: 'POST', url: `/api/games/${id}/${path}`, body })).statusCode;
    async function connect() {
      const screen = {};
      const hear = (data) => Object.assign(screen, { view: JSON.parse(`${data}`).game ?? screen.view });
      const upgrade = { headers: { host: 'localhost' }, socket: { remoteAddress: '127.0.0.1' } };
      screen.socket = await app.injectWS(`/api/games/${id}/live`, upgrade, { onInit: (ws) => ws.on('message', hear) });
      return screen;
    }
    await post('enter', { events: [AT_THE_29] });
    const screens = [await connect(), await connect()];
    const agree = () =>
      vi.waitFor(() => expect(screens.map(({ view }) => view?.revision)).toEqual([game.revision, game.revision]), {
        timeout: 60_000,
        interval: 1,
      });
    /** The number of plays after each step that can be undone. */
    const counts = [0];

    for (const [time, { kind, who, seesFirst }] of taken.entries()) {
      await agree();
      const { revision, state, calls } = screens[who].view;
      const saveClip = () =>
        game.setClip(game.plays.at(-1).id, { file: `clips/play-${time}.mp4`, first: { frame: 0, time } });
      // A clip may be saved in the moment between a look at the screen and a tap.
      if (kind === 'clip' || !seesFirst) saveClip();
      const enter = () => post('enter', { events: [gainOf(1, state)], revision });
      if (kind === 'camera') game.record({ kind: 'events', events: [gainOf(2, state)], time, frame: 60 * time });
      if (kind === 'enter') expect(await enter()).toBe(200);
      if (kind === 'both') expect((await Promise.all([enter(), enter()])).sort()).toEqual([200, 409]);
      if (['camera', 'enter', 'both'].includes(kind)) counts.push(counts.at(-1)! + 1);
      if (kind === 'overrule' && counts.at(-1)! > 0) {
        const events = [gainOf(-1, calls[0].before)];
        expect(await post(`entries/${calls[0].id}/overrule`, { events, revision })).toBe(200);
        counts.push(counts.at(-1)!);
      }
      if (kind === 'undo' && counts.length > 1) {
        expect(await post('undo', { revision })).toBe(200);
        counts.pop();
      }
      if (kind === 'reconnect') {
        screens[who].socket.terminate();
        screens[who] = await connect();
      }
      expect(game.plays.filter(({ number, entries }) => number && entries.length > 0)).toHaveLength(counts.at(-1)!);
    }
    await agree();
    for (const { view, socket } of screens) {
      expect(view.state).toEqual(JSON.parse(JSON.stringify(game.state)));
      socket.terminate();
    }
  }
  await fc.assert(fc.asyncProperty(steps, play), { seed: 12, numRuns: 12, endOnFailure: true });
});
