import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { GameStore } from '../../../src/game/store.ts';
import { scratch } from '../../scratch.ts';
import { testApp } from '../running.ts';
import { AT_THE_29 } from './table.ts';

const tackledAt = (x: number) => ({ type: 'run', to: { zone: 'field', x }, ends: 'tackle' });

async function gameAt29(settings = {}, prepare = (_game) => {}) {
  const dataFolder = scratch();
  const game = new GameStore(dataFolder).create({ settings });
  game.enter([AT_THE_29]);
  prepare(game);
  game.close();
  const app = await testApp({ dataFolder });
  const post = async (path: string, body: object) => {
    const response = await app.inject({ method: 'POST', url: `/api/games/${game.id}/${path}`, body });
    return { status: response.statusCode, ...response.json() };
  };
  const view = async () => (await app.inject(`/api/games/${game.id}`)).json();
  return { app, id: game.id, post, view, enter: (...events) => post('enter', { events }) };
}

test('what the rules refuse is refused with the rule, and changes nothing', async () => {
  const { enter, view } = await gameAt29();
  const before = await view();
  expect(await enter({ type: 'declare', play: 'try-2' })).toMatchObject({
    status: 422,
    error: expect.stringMatching(/\([A-Z]+-\d+/),
  });
  expect(await enter({ type: 'run', ends: 'tackle' })).toMatchObject({
    status: 400,
    error: expect.stringContaining('events.0.to'),
  });
  expect(await view()).toEqual(before);
});

test('an overrule keeps the seconds that the play took, and one undo restores the call', async () => {
  const { enter, post } = await gameAt29();
  const { calls } = await enter({ type: 'board', seconds: 7 }, tackledAt(33));
  const overruled = await post(`entries/${calls[0].id}/overrule`, { events: [tackledAt(41)] });
  expect(overruled).toMatchObject({ state: { ballOn: 41, down: 1, clock: 173 }, calls: [{ isOverruled: true }, {}] });
  expect(await post('undo', {})).toMatchObject({ state: { ballOn: 33, down: 2, clock: 173 }, canRedo: true });
});

describe('two screens', () => {
  test('pressing the same button counts once', async () => {
    const { post, view } = await gameAt29();
    const { revision } = await view();
    const replies = await Promise.all([1, 2].map(() => post('enter', { events: [tackledAt(31)], revision })));
    expect(replies.map(({ status }) => status)).toEqual([200, 409]);
    expect((await view()).state.down).toBe(2);
  });

  test('answering one question: the first answer stands, and the other screen is told', async () => {
    const answers = [31, 45].map((x) => ({ label: `Down at the ${x}`, events: [tackledAt(x)] }));
    const question = { text: 'Where was he down?', answers, assumed: false };
    const { post, view } = await gameAt29({}, (game) =>
      game.record({ kind: 'question', question, time: 1, frame: 60 }),
    );
    const [asked] = (await view()).calls;
    expect(asked.question.answers).toEqual(['Down at the 31', 'Down at the 45']);
    const replies = await Promise.all([0, 1].map((answer) => post(`entries/${asked.id}/answer`, { answer })));
    expect(replies).toMatchObject([
      { status: 200 },
      { status: 422, error: expect.stringContaining('already been answered') },
    ]);
    expect((await view()).state).toMatchObject({ ballOn: 31, down: 2 });
  });
});

describe('the clock', () => {
  afterEach(() => vi.useRealTimers());
  const stopTime = () => vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });

  test('the board, timed by hand, is counted when it stops or with the result', async () => {
    const { post, enter } = await gameAt29();
    stopTime();
    await post('board', { on: true });
    vi.advanceTimersByTime(3000);
    expect(await post('board', { on: false })).toMatchObject({ state: { clock: 177 }, isBoardTimed: true });
    await post('board', { on: true });
    vi.advanceTimersByTime(2500);
    const view = await enter(tackledAt(33));
    expect([view.state.clock, view.ticking]).toEqual([174.5, undefined]);
  });

  test('BASE-17: a running clock counts between downs, but not a play’s typed seconds twice', async () => {
    const { enter } = await gameAt29({ clock: 'running' });
    stopTime();
    await enter({ type: 'board', seconds: 4 }, tackledAt(31));
    vi.advanceTimersByTime(10_000);
    expect((await enter({ type: 'board', seconds: 4 }, tackledAt(33))).state.clock).toBe(166);
  });

  test('BASE-17: a running clock ends the quarter by itself', async () => {
    const { enter, view } = await gameAt29({ clock: 'running', quarterSeconds: 10 });
    stopTime();
    await enter({ type: 'board', seconds: 4 }, tackledAt(31));
    vi.advanceTimersByTime(7000);
    expect((await view()).state).toMatchObject({ quarter: 2, clock: 10, down: 2 });
  });
});

test('a game that has just been played can be deleted, and an unknown one is a 404', async () => {
  const { app, id, enter } = await gameAt29();
  await enter(tackledAt(31));
  expect((await app.inject({ method: 'DELETE', url: `/api/games/${id}` })).statusCode).toBe(200);
  expect((await app.inject('/api/games')).json().games).toEqual([]);
  for (const unknown of [id, '..%2F..']) expect((await app.inject(`/api/games/${unknown}`)).statusCode).toBe(404);
});

test('the time to set up is off until it is set, and then runs from the ruling that made a snap due', async () => {
  const { post, enter, view } = await gameAt29();
  expect((await enter(tackledAt(31))).setUpSecondsLeft).toBeUndefined();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  await post('watch', { setUpSeconds: 45 });
  await enter(tackledAt(33));
  vi.advanceTimersByTime(10_000);
  expect((await view()).setUpSecondsLeft).toBe(35);
  expect((await enter({ type: 'throw', path: [{ hit: 'ground' }] })).setUpSecondsLeft).toBeUndefined();
});

test('a demo that was left is not said to be over, and one played on by hand outlasts the next demo', async () => {
  const app = await testApp();
  const post = async (url: string, body?: object) => (await app.inject({ method: 'POST', url, body })).json();
  const kept = await post('/api/demo');
  const kick = { type: 'kick', kind: 'kickoff', path: [{ hit: 'goal-line' }] };
  expect(await post(`/api/games/${kept.id}/enter`, { events: [kick] })).toMatchObject({ isPlayedThrough: false });
  await post('/api/demo');
  const last = await post('/api/demo');
  const { games } = (await app.inject('/api/games')).json();
  expect(games.map(({ id }) => id).sort()).toEqual([kept.id, last.id].sort());
});
