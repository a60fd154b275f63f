import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadTable } from '../../src/calibration/table-file.ts';
import { Game } from '../../src/game/game.ts';
import { Referee } from '../../src/referee/referee.ts';
import { openVideo } from '../../src/video/files/open-video.ts';
import { observe } from '../../src/vision/vision.ts';

const FOLDER = join(import.meta.dirname, '../../fixtures/generated');

let [table, observations] = [undefined, []];
beforeAll(async () => {
  table = await loadTable(join(FOLDER, 'calibration.json'));
  for await (const observation of observe(table, openVideo(join(FOLDER, 'habits.mp4')))) observations.push(observation);
});

/** Referees part of the uncut sequence as at the table. `atFrame` may act as the players. */
function referee({ ballOn = 30, from = 0, to = Infinity, atFrame = () => {}, ...options }) {
  const game = Game.inMemory();
  game.enter([{ type: 'situation', next: 'down', possession: 'home', ballOn, homeAttacks: 'right' }]);
  const official = new Referee(table, game, options);
  const standing = observations.findLast(({ kind, time }) => kind === 'figures' && time < from);
  const shown = observations.filter(({ kind, time }) => time >= from && time <= to && kind !== 'end');
  const reports = [];
  for (const observation of [...(standing ? [standing] : []), ...shown, { ...shown.at(-1), kind: 'end' }]) {
    atFrame(observation.time, { official, game, reports });
    reports.push(...official.observe(observation));
  }
  const of = (kind) => reports.filter((report) => report.kind === kind);
  return { game, of, plays: game.plays.filter(({ number }) => number !== null) };
}

const once = (at, act) => {
  let done = false;
  return (time, table) => {
    if (done || time < at) return;
    done = true;
    act(table);
  };
};

describe('four downs with no cut and no touch, hands throughout', () => {
  let seen = {};
  beforeAll(() => {
    seen = referee({});
  });

  test('hands that set a formation are not a snap', () => {
    const started = seen.of('phase').filter(({ phase }) => phase === 'board-on');
    expect(started.map(({ time }) => Math.floor(time))).toEqual([2, 11, 15, 22]);
  });

  test('a ball fetched and dropped is no throw, and the catcher is followed after he is turned', () => {
    const calls = seen.plays[0].entries.flatMap(({ call }) => call?.call ?? []);
    expect(calls).toEqual(['incomplete', 'complete', 'tackled']);
    expect(seen.plays[0].after).toMatchObject({ down: 1, ballOn: expect.closeTo(42.4, 0) });
  });

  test('PASS-19: a quarterback met behind the line is sacked, and the whistle comes before the call', () => {
    expect(seen.plays[1].rulings[0].kind).toBe('sack');
    expect(seen.plays[1].after).toMatchObject({ down: 2, ballOn: expect.closeTo(32.9, 0) });
    expect(seen.of('whistle')[1].time).toBeLessThan(seen.of('call').at(-1).time);
  });

  test('PEN-4: a defender across the line is offside', () => {
    expect(seen.plays[2].rulings[0]).toMatchObject({ kind: 'penalty', team: 'away', yards: 5 });
    expect(seen.plays[2].after).toMatchObject({ down: 2, ballOn: expect.closeTo(37.9, 0) });
  });

  test('an abandoned play becomes a saved question, and the referee is set for the next', () => {
    expect(seen.game.questions.map(({ question }) => question.answers[0].label)).toEqual(['No play']);
    expect(seen.of('phase').at(-1).phase).toBe('set');
    expect(seen.game.misfits).toEqual([]);
  });

  test('BASE-17: the clock runs while the board is on, until the ball is dead', () => {
    expect(180 - seen.plays[0].after.clock).toBeCloseTo(1.45, 0.7);
  });
});

describe('teams lined up more than 2 yards from the spot', () => {
  test('at the table, the referee offers to follow them', () => {
    const { of, game } = referee({ ballOn: 36, to: 3.2 });
    const { offer } = of('phase').find(({ phase }) => phase === 'set');
    expect(offer.events).toEqual([{ type: 'spot', ballOn: expect.closeTo(30, 0) }]);
    expect(game.state.ballOn).toBe(36);
  });

  test('in a recording, it follows them and saves the question', () => {
    const { game } = referee({ ballOn: 36, to: 3.2, unattended: true });
    expect(game.state.ballOn).toBeCloseTo(30, 0);
    expect(game.questions).toHaveLength(1);
  });
});

test('with the Set key in use, the board alone starts no play', () => {
  const { plays, of } = referee({ to: 4, atFrame: once(0, ({ official }) => official.tell({ setKey: true })) });
  expect(plays).toEqual([]);
  expect(of('note')[0].text).toMatch(/press Set/);
});

test('a tap names the carrier of a hand-off, so the quarterback may be met', () => {
  const handOff = once(15.2, ({ official, reports }) => {
    const { figures } = reports.findLast(({ kind }) => kind === 'figures');
    const deepest = figures.toSorted((a, b) => a.centre.x - b.centre.x)[0];
    official.tell({ carrier: deepest.id });
  });
  const { of } = referee({ ballOn: 42.4, from: 14.9, to: 17.4, atFrame: handOff });
  expect(of('phase').map(({ phase }) => phase)).toContain('board-on');
  expect(of('whistle')).toEqual([]);
});

test('a miss that the table turns into the end of the pass leaves the next throw unruled', () => {
  const giveUp = once(7, ({ game }) => {
    game.enter([{ type: 'give-up' }]);
  });
  const { of, game } = referee({ from: 2.1, to: 9.2, atFrame: giveUp });
  expect(of('call').map(({ call }) => call.call)).toEqual(['incomplete']);
  expect(game.state).toMatchObject({ down: 2, ballOn: 30, play: null });
});
