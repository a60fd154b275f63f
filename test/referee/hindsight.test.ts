import { describe, expect, test } from 'vitest';
import { distance, toMm } from '../../src/calibration/units.ts';
import { maxBy } from '../../src/maths/statistics.ts';
import { callIn } from '../../src/officiating/report.ts';
import { stageGame, TIDY_HABITS } from '../../src/simulator/index.ts';
import { refereed } from './staged.ts';

const AT_THE_30 = { next: 'down', possession: 'home', homeAttacks: 'right', ballOn: 30 };
const KEEPER = { play: 'run', handOff: false };
const stage = (script, { start = AT_THE_30, habits = TIDY_HABITS, seed = 1 } = {}) =>
  stageGame({ seed, script: [...script, KEEPER], start, habits });
const firstPlay = ({ game }) => game.plays.find(({ number }) => number === 1);
const callsOf = ({ entries }) => entries.flatMap(({ call }) => (call ? [call.call] : []));
const questionsOf = ({ entries }) => entries.flatMap(({ question }) => question ?? []);
const asTruth = ({ after: { possession, down, ballOn, score } }) => ({
  possession,
  down,
  score,
  ballOn: expect.closeTo(ballOn, 0),
});
const figuresIn = (reports) => reports.findLast(({ kind }) => kind === 'figures').figures;

describe('a hand-off that nobody tapped', () => {
  const staged = stage([{ play: 'run', handOff: true, ends: 'tackled', gains: [5, 20] }]);
  const [truth] = staged.plays;
  const stops = ({ kind, on, time }) => kind === 'board' && !on && time < truth.to;

  test('is found from the next line-up', () => {
    expect(firstPlay(refereed(staged)).after).toMatchObject(asTruth(truth));
  });

  test('is preferred to a sack that was only not ruled out, when figures are lost as the board stops', () => {
    const short = stage([{ play: 'run', handOff: true, ends: 'tackled', gains: [-3, 2] }]);
    const last = short.observations.findLast(({ kind, time }) => kind === 'motion' && time < short.plays[0].to);
    const lost = { ...last, poses: last.poses.map((pose) => ({ ...pose, seen: 'lost' })) };
    const play = firstPlay(
      refereed(short, { observations: short.observations.with(short.observations.indexOf(last), lost) }),
    );
    expect([callsOf(play), questionsOf(play)]).toEqual([['tackled'], []]);
    expect(play.after).toMatchObject(asTruth(short.plays[0]));
  });

  test('is ruled again at once when the carrier is tapped after the whistle', () => {
    let [carrier, then] = [undefined, undefined];
    refereed(staged, {
      unattended: false,
      after(observation, { referee, reports, game }) {
        const start = toMm(staged.observations[0].field, truth.carrier);
        if (observation.time < truth.board[0].on)
          carrier = maxBy(figuresIn(reports), ({ centre }) => -distance(centre, start));
        if (!stops(observation)) return;
        referee.tell({ carrier: carrier.id });
        then = game.state;
      },
    });
    expect(then).toMatchObject(asTruth(truth));
  });

  test('is left alone once a person has entered the result', () => {
    const run = { type: 'run', to: { zone: 'field', x: 31 }, ends: 'tackle' };
    const { game } = refereed(staged, {
      unattended: false,
      after(observation, { game }) {
        if (!stops(observation)) return;
        const called = game.plays.at(-1).entries.find(({ call }) => call);
        if (called) game.overrule(called.id, [run]);
        else game.enter([run]);
      },
    });
    expect(firstPlay({ game }).after.ballOn).toBe(31);
    expect(firstPlay({ game }).entries.at(-1).by).toBe('person');
  });
});

test.each([
  ['punt', 30, { play: 'punt', kick: 'dead' }],
  ['field-goal', 75, { play: 'field-goal', kicks: ['good'] }],
])('a %s that nobody declared is found, even on first down', (kind, ballOn, plan) => {
  const staged = stage([plan], { start: { ...AT_THE_30, ballOn } });
  const play = firstPlay(refereed(staged));
  expect(play.entries.find(({ call }) => call).call.play).toBe(kind);
  expect(play.after).toMatchObject(asTruth(staged.plays[0]));
});

test('attempts that were given up are found with no question', () => {
  const staged = stage([{ play: 'pass', throws: ['miss'] }]);
  const play = firstPlay(refereed(staged));
  expect([callsOf(play), questionsOf(play)]).toEqual([['incomplete'], []]);
  expect(play.after).toMatchObject({ down: 2, ballOn: 30 });
});

test('a ball that is dropped, or tossed back from a hand that seems steady, costs no attempt', () => {
  const habits = { ...TIDY_HABITS, tossesBack: 1, dropsBall: 1 };
  const staged = stage([{ play: 'pass', throws: ['miss', 'miss', 'complete'], depth: 12 }], { habits });
  const observations = staged.observations.map((seen) => (seen.kind === 'ball' ? { ...seen, hand: 'steady' } : seen));
  expect(staged.plays[0].stray.length).toBeGreaterThan(2);
  expect(callsOf(firstPlay(refereed(staged, { observations }))).slice(0, 3)).toEqual([
    'incomplete',
    'incomplete',
    'complete',
  ]);
});

describe('a throw that is reported while the ball is in motion', () => {
  const staged = stage([{ play: 'pass', throws: ['complete'], depth: 8, ends: 'tackled', gains: [3, 30] }], {
    seed: 2,
  });
  const { launch, time: hit } = staged.plays[0].calls[0];
  /** The kinds of observation that brought a pass call, when the ball is also reported `seconds` after the hit. */
  function calledAt(seconds) {
    const observations = staged.observations.flatMap((seen) => {
      if (seen.kind !== 'ball' || Math.abs(seen.time - launch) > 0.2) return [seen];
      const streaks = seen.sighting.streaks.filter(({ time }) => time < hit + seconds);
      return [{ ...seen, kind: 'ball-so-far', sighting: { ...seen.sighting, streaks, rest: undefined } }, seen];
    });
    const kinds = [];
    const { game } = refereed(staged, {
      observations,
      unattended: false,
      after({ kind }, { reports }) {
        if (reports.filter((report) => callIn(report)?.play === 'pass').length > kinds.length) kinds.push(kind);
      },
    });
    expect(firstPlay({ game }).after).toMatchObject(asTruth(staged.plays[0]));
    return kinds;
  }

  test('is called then, and only once, if it is decided', () => expect(calledAt(0.32)).toEqual(['ball-so-far']));
  test('waits for the rest if it is not', () => expect(calledAt(0.05)).toEqual(['ball']));
});

describe('a catch that the camera cannot vouch for', () => {
  const staged = stage([{ play: 'pass', throws: ['complete'], depth: 8, ends: 'tackled', gains: [3, 30] }]);
  const { launch } = staged.plays[0].calls[0];
  const withThrow = (change) =>
    staged.observations.map((seen) =>
      seen.kind === 'ball' && Math.abs(seen.time - launch) < 0.2 ? change(seen) : seen,
    );

  test.each([
    ['in doubt', (seen) => ({ ...seen, sighting: { ...seen.sighting, isSpoilt: true } })],
    ['unseen', ({ frame, time }) => ({ kind: 'aim', frame, time })],
  ])('PASS-10: a throw that is %s stays incomplete, and the run after it is the table’s decision', (_, change) => {
    const play = firstPlay(refereed(staged, { observations: withThrow(change) }));
    expect(callsOf(play)[0]).toBe('incomplete');
    expect(questionsOf(play)[0].answers[0].label).toMatch(/The table ruled it caught/);
    expect(play.after).toMatchObject(asTruth(staged.plays[0]));
  });
});

test('PASS-15: an unseen interception by a defender who is already held is asked about, in answers that differ', () => {
  const staged = stage([{ play: 'pass', throws: ['interception'] }], { seed: 2 });
  const [truth] = staged.plays;
  expect(truth.board).toHaveLength(1);
  const observations = staged.observations.map(({ kind, frame, time, ...seen }) =>
    kind === 'ball' && time < truth.to ? { kind: 'aim', frame, time } : { kind, frame, time, ...seen },
  );
  const play = firstPlay(refereed(staged, { observations }));
  const labels = questionsOf(play)[0].answers.map(({ label }) => label);
  expect([callsOf(play), labels[0]]).toEqual([['incomplete'], 'The table ruled it intercepted at the 29']);
  expect(labels).toEqual([...new Set(labels)]);
  expect(play.after).toMatchObject(asTruth(truth));
});

test('a first throw is called as it is made, though the arm that aims it hides most of the figures', () => {
  const staged = stage([{ play: 'pass', throws: ['complete'], depth: 8, ends: 'tackled' }]);
  const at = staged.observations.findIndex(
    ({ kind, time }) => kind === 'ball' && time > staged.plays[0].calls[0].launch - 0.2,
  );
  const [before, ball] = [staged.observations.slice(0, at), staged.observations[at]];
  const lined = before.findLast(({ kind }) => kind === 'figures');
  const underArm = {
    ...lined,
    time: ball.time,
    pieces: lined.pieces.map((piece, i) => ({ ...piece, hidden: i < 14 })),
  };
  const { reports } = refereed(staged, { observations: [...before, underArm, ball] });
  expect(reports.flatMap((report) => callIn(report)?.play ?? [])).toEqual(['pass']);
});

describe('a second throw that gets no call', () => {
  const staged = stage([{ play: 'pass', throws: ['miss', 'complete'], depth: 8, ends: 'tackled' }]);
  const { launch } = staged.plays[0].calls[1];
  const at = staged.observations.findIndex(({ kind, time }) => kind === 'ball' && time > launch - 0.2);
  const [before, ball] = [staged.observations.slice(0, at), staged.observations[at]];
  const lined = before.findLast(({ kind }) => kind === 'figures');
  const underArm = { ...lined, time: ball.time, pieces: lined.pieces.map((piece) => ({ ...piece, hidden: true })) };
  const creeping = ball.sighting.streaks.slice(0, 2).map((streak, i) => ({ ...streak, time: ball.time + 0.3 * i }));
  const end = { kind: 'end', frame: ball.frame + 60, time: ball.time + 1 };
  const saysSo = (...last) =>
    refereed(staged, { observations: [...before, ...last, end] }).reports.some(
      ({ kind, text }) => kind === 'note' && text.includes('no throw was seen'),
    );

  test('is said when the ball was seen only to creep', () =>
    expect(saysSo({ ...ball, sighting: { ...ball.sighting, streaks: creeping } })).toBe(true));
  test('is said when an arm hid most of the figures', () => expect(saysSo(underArm, ball)).toBe(true));
  test('is not said of a ball that was tossed', () => expect(saysSo({ ...ball, hand: 'sweeping' })).toBe(false));
});

test('a run of the board that comes to no call is said, with its time', () => {
  const staged = stage([KEEPER]);
  const scattered = staged.observations.map((seen) =>
    seen.kind === 'figures' && seen.time < staged.plays[0].to ? { ...seen, pieces: seen.pieces.slice(0, 12) } : seen,
  );
  const { reports } = refereed(staged, { observations: scattered });
  const at = `0:${String(Math.floor(staged.plays[0].board[0].on)).padStart(2, '0')}`;
  expect(reports.find(({ kind }) => kind === 'note').text).toContain(`The board ran at ${at}`);
  expect(reports.filter(({ kind }) => kind === 'phase').map(({ phase }) => phase)).toContain('lost');
});

test('PEN-4: with a figure unseen, one across the line is a question that rings him, and the play is still ruled', () => {
  const staged = stage([KEEPER]);
  const [truth] = staged.plays;
  const lined = staged.observations.findLast(({ kind, time }) => kind === 'figures' && time < truth.board[0].on + 0.1);
  const lineMm = 0.3 * staged.observations[0].field.lengthMm;
  const defense = lined.pieces.filter(({ centre }) => centre.x > lineMm);
  const [across, unseen] = [
    maxBy(defense, ({ centre }) => Math.abs(centre.y)),
    maxBy(defense, ({ centre }) => centre.x),
  ];
  const pieces = lined.pieces
    .filter((piece) => piece !== unseen)
    .map((piece) => (piece === across ? { ...piece, centre: { ...piece.centre, x: lineMm } } : piece));
  const { game, reports } = refereed(staged, {
    observations: staged.observations.map((seen) => (seen === lined ? { ...seen, pieces } : seen)),
  });
  expect(questionsOf(firstPlay({ game }))[0].text).toContain('is not sure of the line-up');
  expect(reports.find(({ ringed }) => ringed !== undefined).ringed).toBe(across.id);
  expect(firstPlay({ game }).after).toMatchObject(asTruth(truth));
});
