import { describe, expect, test } from 'vitest';
import { toBoard } from '../../src/calibration/camera.ts';
import { distance, toMm } from '../../src/calibration/units.ts';
import { gapBetween } from '../../src/observations/base.ts';
import { leaningBetween, typicalLook } from '../../src/observations/look.ts';
import { RESTING_MM } from '../../src/observations/sighting.ts';
import { applyAll } from '../../src/rules/index.ts';
import { stageGame, TIDY_HABITS } from '../../src/simulator/index.ts';

const ofKind = (game, kind) => game.observations.filter((each) => each.kind === kind);
const lastBefore = (game, kind, time) => ofKind(game, kind).findLast((each) => each.time <= time);
const callsOf = ({ plays }) => plays.map(({ calls }) => calls.map(({ call }) => call).join(' '));

const game = stageGame({
  seed: 1,
  habits: { tossesBack: 1, dropsBall: 0.5 },
  script: [
    { play: 'kickoff', kick: 'returned', ends: 'tackled' },
    { play: 'run', handOff: true, ends: 'tackled', gains: [-3, 6] },
    { play: 'pass', throws: ['miss', 'defender-on-the-bounce'] },
    { play: 'punt', kick: 'dead' },
    { play: 'pass', throws: ['miss', 'complete'], ends: 'touchdown' },
    { play: 'run', try: 2, ends: 'touchdown' },
    { play: 'kickoff', kick: 'major-touchback' },
    { play: 'pass', throws: ['lineman'] },
    { play: 'pass', throws: ['interception'], ends: 'out-of-bounds' },
    { play: 'field-goal', kicks: ['wide', 'good'] },
  ],
});

describe('a scripted game', () => {
  test('comes out as scripted', () => {
    expect(callsOf(game)).toEqual([
      'returnable tackled',
      'tackled',
      'incomplete incomplete',
      'dead',
      'incomplete complete touchdown',
      'touchdown',
      'major-touchback',
      'ineligible-receiver',
      'interception out-of-bounds',
      'no-good good',
    ]);
    expect(game.plays.at(-1).after.score).toEqual({ home: 11, away: 0 });
  });

  test('has events that lead the rules to the state after each play', () => {
    const events = game.plays.flatMap((play) => play.events);
    expect(applyAll(game.start, events).state).toEqual(game.plays.at(-1).after);
  });

  test('is observed in order of time, from the view to the end', () => {
    const times = game.observations.map(({ time }) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect([game.observations[0].kind, game.observations.at(-1).kind]).toEqual(['view', 'end']);
  });

  test('shows a ball for every throw, kick and stray', () => {
    const launches = game.plays.flatMap(({ calls, stray }) => [...calls.filter(({ launch }) => launch), ...stray]);
    const times = launches.map(({ launch, time }) => launch ?? time).sort((a, b) => a - b);
    expect(ofKind(game, 'ball').map(({ time }, i) => Math.abs(time - times[i]) < 0.25)).toEqual(times.map(() => true));
  });

  test('shows a resting kick where the truth has it', () => {
    const { launch, at } = game.plays[3].calls[0];
    const { pixel } = lastBefore(game, 'ball', launch + 0.25).sighting.rest;
    expect(distance(toBoard(game.venue.camera, pixel, RESTING_MM), toMm(game.venue.field, at))).toBeLessThan(2);
  });

  test('lines up each figure clear of the others, and in the look of his team', () => {
    const { on, figures } = game.plays[1].board[0];
    const { pieces } = lastBefore(game, 'figures', on + 0.01);
    const found = figures.map((at) => pieces.find(({ centre }) => distance(centre, toMm(game.venue.field, at)) < 2));
    const looks = (team) => found.filter((_, i) => figures[i].team === team).map(({ look }) => look);
    const leaning = leaningBetween(typicalLook(looks('home')), typicalLook(looks('away')));
    expect(found.map(({ look }) => (leaning(look) > 0 ? 'home' : 'away'))).toEqual(figures.map(({ team }) => team));
    expect(Math.min(...found.flatMap((a, i) => found.slice(0, i).map((b) => gapBetween(a, b).mm)))).toBeGreaterThan(-1);
  });

  test('keeps ids through a run, and gives new ones to figures that are carried', () => {
    const idsAt = (time) => lastBefore(game, 'figures', time + 0.01).pieces.map(({ id }) => id);
    const [first, second] = [game.plays[1].board[0], game.plays[2].board[0]];
    expect(idsAt(first.off).toSorted()).toEqual(idsAt(first.on).toSorted());
    expect(idsAt(second.on).filter((id) => idsAt(first.off).includes(id)).length).toBeLessThan(10);
  });
});

test('the same seed stages the same game', () => {
  const stage = () => stageGame({ seed: 4, plays: 2 }).observations;
  expect(stage()).toEqual(stage());
});

test('short quarters change ends, and the game stops when they are over', () => {
  const settings = { timing: 'play-count', quarterPlays: 2 } as const;
  const { plays } = stageGame({ seed: 2, plays: 40, settings, habits: TIDY_HABITS });
  expect(new Set(plays.map(({ before }) => before.homeAttacks))).toEqual(new Set(['left', 'right']));
  expect(plays.at(-1).before.quarter).toBe(4);
  expect(plays.length).toBeLessThan(20);
});

test('a script that does not fit the game says which play', () => {
  const script = [{ play: 'kickoff', kick: 'major-touchback' }, { play: 'kickoff' }] as const;
  expect(() => stageGame({ seed: 1, script })).toThrow(/play 2, which is a down/);
});
