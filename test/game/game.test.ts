import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { inField } from '../../src/rules/index.ts';
import { board, gameAfter, hits, miss, says, scores, situation, standing, tackled } from './table.ts';

const shape = (game) => game.plays.map(({ number, entries }) => [number, entries.map((entry) => entry.by[0]).join('')]);

function catchAndRun(game) {
  for (const report of [
    says.events(60, board(2)),
    says.call(100, 'pass', 'incomplete', [miss]),
    says.call(200, 'pass', 'complete', [hits('skill', 35)]),
    says.events(300, board(1)),
    says.call(300, 'run', 'tackled', [tackled(38)]),
    { kind: 'note', text: 'Ten figures on defense', frame: 301, time: 5 },
    says.over(0, 330),
  ])
    game.record(report);
  return game.plays.at(-1);
}

describe('entries', () => {
  test('are grouped into plays, with tosses and timeouts between them', () => {
    const game = gameAfter(tackled(33), { type: 'timeout', team: 'home' });
    const play = catchAndRun(game);
    game.enter([{ type: 'foul', play: 'last', offside: 'home' }]);
    expect(shape(game)).toEqual([
      [null, 'p'],
      [1, 'p'],
      [null, 'p'],
      [2, 'cccccp'],
    ]);
    expect(play.footage).toMatchObject({ from: { frame: 0 }, to: { frame: 330 }, notes: ['Ten figures on defense'] });
    expect(standing(game)).toBe('home 2 at 28');
  });

  test('a toss after the clip has ended still belongs to its fumble', () => {
    const game = gameAfter();
    game.record(says.events(9, { type: 'fumble', lostAt: inField(35), end: { at: inField(36) } }));
    game.record(says.over(0, 20));
    game.enter([{ type: 'toss', winner: 'away' }]);
    expect(shape(game).at(-1)).toEqual([1, 'cp']);
  });

  test('what the rules refuse a person changes nothing (BASE-33)', () => {
    const game = gameAfter(tackled(33));
    const revision = game.revision;
    expect(() => game.enter([board(2), { type: 'toss', winner: 'home' }])).toThrow('not allowed');
    expect(() => game.enter([{ type: 'run' }])).toThrow('not a game event');
    expect(game.revision).toBe(revision);
  });

  test('what they refuse the camera is kept, set aside', () => {
    const game = Game.inMemory();
    const { entry } = game.record(says.call(1, 'run', 'tackled', [tackled(40)]));
    expect(entry.setAside).toMatch('not allowed');
    expect(game.state.next).toBe('toss');
  });

  test('evidence with an unbounded error is saved all the same', () => {
    const report = says.call(1, 'pass', 'incomplete', [miss]);
    report.call.evidence = {
      ...report.call.evidence,
      margin: { of: 'height', mm: 1, bandMm: 1 / 0, pixel: { u: 0, v: 0 } },
    };
    expect(gameAfter().record(report).entry.call.evidence.margin.mm).toBe(1);
  });
});

describe('undo', () => {
  test('takes back a call with the seconds that led to it, one call at a time', () => {
    const game = gameAfter();
    catchAndRun(game);
    game.record(says.events(400, { type: 'spot', ballOn: 39 }));
    game.undo();
    expect([game.state.clock, game.state.play.stage.is]).toEqual([178, 'catch']);
    game.undo();
    game.undo();
    expect([game.state.clock, game.state.play, standing(game)]).toEqual([180, null, 'home 1 at 30']);
  });

  test('leaves the footage for the result that a person enters instead', () => {
    const game = gameAfter();
    game.record(says.call(50, 'run', 'tackled', [tackled(38)]));
    game.record(says.over(0, 60));
    game.undo();
    game.enter([tackled(34)]);
    expect(game.plays.at(-1)).toMatchObject({ number: 1, footage: { to: { frame: 60 } }, after: { ballOn: 34 } });
  });

  test.each([
    ['half-time', [board(5), tackled(35)], { quarter: 3, next: 'kickoff', homeAttacks: 'left' }],
    ['a score', [board(1), scores()], { score: { home: 6, away: 0 }, next: 'try' }],
  ])('across %s restores the clock, the ball, the ends and the timeouts', (_, events, after) => {
    const game = gameAfter(situation({ quarter: 2, clock: 3 }), { type: 'timeout', team: 'away' });
    const before = game.state;
    game.enter(events);
    expect(game.state).toMatchObject(after);
    game.undo();
    expect(game.state).toEqual(before);
  });

  test('leaves alone a change of teams, and the camera’s calls on a recording', () => {
    const game = Game.inMemory({ mode: 'recording' });
    game.record(says.events(0, situation()));
    catchAndRun(game);
    game.update({ teams: { home: { name: 'Reds' }, away: { name: 'Blues' } } });
    expect(game.canUndo).toBe(false);
    expect(game.plays[1].rulings.at(-1).text).toMatch('Reds');
  });
});

describe('a question', () => {
  test('holds the play until it is answered, and is answered only once', () => {
    const game = gameAfter();
    const { id } = game.record(says.question(9, false, tackled(35), tackled(41))).entry;
    expect(standing(game)).toBe('home 1 at 30');
    expect(() => game.answer(id, 2)).toThrow('not one of the answers');
    expect(game.answer(id, 0)).toMatchObject({ by: 'person', overruled: undefined, question: { open: false } });
    expect(() => game.answer(id, 1)).toThrow('already been answered');
    expect(standing(game)).toBe('home 2 at 35');
    game.undo();
    expect(game.questions.map((entry) => entry.id)).toEqual([id]);
  });

  test('with an assumed answer counts that until a person gives another', () => {
    const game = gameAfter();
    const { id } = game.record(says.question(9, true, tackled(35), tackled(41))).entry;
    game.enter([tackled(43)]);
    expect([standing(game), game.questions.length]).toEqual(['home 1 at 43', 1]);
    game.answer(id, 1);
    expect([standing(game), game.questions.length]).toEqual(['home 2 at 43', 0]);
  });

  test('is settled by entering the result by hand', () => {
    const game = gameAfter();
    game.record(says.question(9, false, tackled(35)));
    game.enter([tackled(37)]);
    expect([standing(game), game.questions]).toEqual(['home 2 at 37', []]);
  });
});

describe('an overrule', () => {
  test('keeps the camera’s call, with the note', () => {
    const game = gameAfter();
    const { id } = catchAndRun(game).entries.at(-1);
    expect(game.overrule(id, [tackled(41)], 'No contact until the 41')).toMatchObject({
      by: 'person',
      note: 'No contact until the 41',
      call: { call: 'tackled' },
      overruled: { by: 'camera', events: [tackled(38)] },
    });
    expect(standing(game)).toBe('home 1 at 41');
  });

  test('of a catch sets aside the run after it, even once the next throw is caught', () => {
    const game = gameAfter();
    game.overrule(catchAndRun(game).entries[2].id, [miss]);
    expect([game.misfits, game.plays[1].entries.at(-1).lapsed]).toEqual([[], true]);
    game.enter([hits('skill', 33)]);
    game.enter([tackled(34)]);
    expect(game.plays[1].entries.filter((entry) => entry.setAside).at(-1).events).toEqual([tackled(38)]);
    expect(standing(game)).toBe('home 2 at 34');
  });
});
