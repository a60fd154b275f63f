// A mistake costs one play, never the game.
import { expect, test } from 'vitest';
import { Random } from '../../src/maths/random.ts';
import { stageGame } from '../../src/simulator/index.ts';
import { position, refereed } from './staged.ts';

const AWARDS = ['complete', 'interception', 'ineligible-receiver', 'touchdown', 'safety', 'good'];
const [SEEDS, PLAYS, TRIES] = [[1, 6], 6, 10];

const jolted = (random, { x, y }, mm) => ({ x: x + random.between(-mm, mm), y: y + random.between(-mm, mm) });
const smeared = (random, { u, v }) => ({ u: u + random.between(-40, 40), v: v + random.between(-40, 40) });

/** For each kind of observation, the ways to spoil one. */
const GARBLES = {
  figures: [
    (seen, random) => ({
      ...seen,
      pieces: seen.pieces.map((piece) => ({ ...piece, centre: jolted(random, piece.centre, 150) })),
    }),
    (seen) => ({ ...seen, pieces: seen.pieces.filter((_, i) => i % 2) }),
    (seen) => ({ ...seen, pieces: seen.pieces.map((piece, i, all) => ({ ...piece, look: all.at(-1 - i).look })) }),
  ],
  board: [(seen) => ({ ...seen, on: !seen.on })],
  motion: [
    (seen, random) => ({
      ...seen,
      poses: seen.poses.map((pose) => ({ ...pose, centre: jolted(random, pose.centre, 300) })),
    }),
  ],
  ball: [
    (seen) => ({ ...seen, hand: seen.hand === 'sweeping' ? 'steady' : 'sweeping' }),
    (seen, random) => {
      const streaks = seen.sighting.streaks
        .slice(0, 8)
        .map((each) => ({ ...each, from: smeared(random, each.from), to: smeared(random, each.to) }));
      return { ...seen, sighting: { ...seen.sighting, streaks } };
    },
  ],
  hands: [(seen) => ({ ...seen, present: !seen.present })],
};

const startOf = (play) => play.board[0]?.on ?? play.to;

test.each(SEEDS)('game %i: with any one observation dropped or garbled, the referee finds its way back', (seed) => {
  const staged = stageGame({ seed, plays: PLAYS });
  const random = new Random(seed);
  const clean = refereed(staged);
  for (let tries = 0; tries < TRIES; tries++) {
    const kind = Object.keys(GARBLES)[tries % 5];
    const early = staged.observations.filter((seen) => seen.kind === kind && seen.time < staged.plays.at(-3).to);
    const victim = random.pick(early);
    const way = random.pick([undefined, ...GARBLES[kind]]);
    const observations = staged.observations.flatMap((seen) =>
      seen !== victim ? [seen] : way ? [way(seen, random)] : [],
    );
    const { game, snaps, calls, entries } = refereed(staged, { observations });
    const what = `${kind} at ${victim.time.toFixed(2)} s, ${way ? `garble ${GARBLES[kind].indexOf(way)}` : 'dropped'}`;

    const spoilt = staged.plays.findIndex((play) => play.to >= victim.time);
    for (const play of staged.plays.slice(spoilt + 2).filter(({ before }) => before.next === 'down')) {
      const { state } = snaps.find(({ time }) => Math.abs(time - startOf(play)) < 0.5);
      expect(position(state), what).toEqual(position(play.before));
      expect(Math.abs(state.ballOn - play.before.ballOn), what).toBeLessThan(2.5);
    }
    const isLost =
      JSON.stringify([game.state.score, game.state.down]) !==
      JSON.stringify([clean.game.state.score, clean.game.state.down]);
    const asked = (all) =>
      all.filter(({ question }) => question).map(({ question }) => JSON.stringify(question.answers));
    if (isLost)
      expect(
        asked(entries).filter((each) => !asked(clean.entries).includes(each)),
        what,
      ).not.toEqual([]);
    const truths = staged.plays.flatMap((play) => play.calls);
    const isTrue = ({ call, time }) =>
      truths.some((truth) => truth.call === call && Math.abs((truth.time ?? truth.launch) - time) < 1.6);
    expect(
      calls.filter((call) => AWARDS.includes(call.call) && !isTrue(call)).map(({ seen }) => seen),
      what,
    ).toEqual([]);
  }
});
