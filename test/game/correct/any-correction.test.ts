import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { partsOf } from '../../../src/game/cast.ts';
import { corrected } from '../../../src/game/correct/correction.ts';
import { previewOf, previewText } from '../../../src/game/correct/preview.ts';
import { startOfAccount } from '../../../src/game/correct/steps.ts';
import { atSnap, positionOf } from '../../../src/game/count/seam.ts';
import { stateWithin } from '../../../src/game/entries.ts';
import { isAction } from '../../../src/game/event-kinds.ts';
import { Game } from '../../../src/game/game.ts';
import { boxScore } from '../../../src/game/record/box-score.ts';
import { recordText } from '../../../src/game/record/print.ts';
import { Random } from '../../../src/maths/random.ts';
import { apply, TEAMS } from '../../../src/rules/index.ts';
import { randomEvent, randomGame } from '../../rules/random-game.ts';

const GAMES = Number(process.env.REFN_GAMES ?? 40);
/** With seeds that once found a fault. */
const SEEDS = new Set([...Array(GAMES).keys(), 368]);
const CORRECTIONS_EACH = 6;

/** Home's jerseys are in the teens and Away's in the twenties, so a credit shows whose it is. */
const jerseyOf = (team, random) => `${team === 'home' ? 1 : 2}${random.whole(0, 9)}`;

function creditedGame(seed, random) {
  const { settings, events } = randomGame(seed);
  const game = Game.inMemory({ settings });
  for (const event of events) {
    const { possession, play } = game.state;
    const carrying = play?.stage.is === 'return' ? TEAMS.find((team) => team !== possession) : possession;
    game.enter([
      event.type === 'run' && random.chance(0.5) ? { ...event, carrier: jerseyOf(carrying, random) } : event,
    ]);
    const last = game.plays.at(-1);
    if (!game.state.play && last.number && random.chance(0.5))
      game.setCast(last.id, Object.fromEntries(partsOf(last).map(({ part, team }) => [part, jerseyOf(team, random)])));
  }
  return game;
}

/** Legal events from a state up to the first action or, if `whole`, to the end of the play. */
function told(random, start, whole) {
  const events = [];
  for (let state = start; state.next !== 'final' && (!events.some(isAction) || (whole && state.play)); ) {
    const event = randomEvent(random, state);
    if (event.afterTackle || event.play === 'last' || (!state.play && ['wait', 'concede'].includes(event.type)))
      continue;
    if (state.next === 'last-chance' && event.type !== 'declare') continue;
    state = apply(state, event).state;
    events.push(event);
  }
  return events;
}

function anyCorrection(random, game) {
  const play = random.pick(game.plays.filter(({ number, rulings }) => number && rulings.length > 0));
  const entry = random.pick(play.entries);
  const kinds = {
    overrule: () => ({ entry: entry.id, events: random.chance(0.1) ? [] : told(random, stateWithin(play, entry.id)) }),
    replace: () => ({ play: play.id, events: told(random, startOfAccount(play), true) }),
    insert: () => ({ before: play.id, events: told(random, play.seam?.led ?? play.before, true) }),
    remove: () => ({ play: play.id }),
    seconds: () => ({ play: play.id, seconds: random.between(0, 20) }),
  };
  const kind = random.pick(
    Object.keys(kinds).filter((kind) => kind !== 'seconds' || play.before.settings.timing === 'timed'),
  );
  return { play, correction: { kind, ...kinds[kind]() } };
}

const pointsOf = (play, team) => (play ? play.after.score[team] - play.before.score[team] : 0);
const counted = ({ entries }) => entries.flatMap(({ id, setAside }) => (setAside ? [] : id));
/** What a play came to, without what the clock or the score then made of the game. */
const resultOf = ({ rulings }) =>
  rulings.flatMap(({ kind, text }) => (['next', 'notice', 'quarter', 'final'].includes(kind) ? [] : text));
const looksBack = ({ entries }) =>
  entries.some(({ events }) => events.some((event) => event.play === 'last' || event.afterTackle));

function check(game, draft, play, later) {
  const now = (id) => draft.plays.find((other) => other.id === id);
  const following = game.plays.slice(game.plays.indexOf(play) + 1).filter(({ number }) => number);
  const scored = (play) =>
    play?.after.next === 'try' ||
    play?.rulings.findLast(({ kind }) => ['touchdown', 'erased'].includes(kind))?.kind === 'touchdown';
  const firstAfterTry = following.findIndex(
    ({ before, rulings }) => rulings.length > 0 && (before.next !== 'try' || before.quarter > 4),
  );
  const itsTry = following.slice(0, firstAfterTry < 0 ? undefined : firstAfterTry);
  const hadTouchdown = TEAMS.find((team) => play.before.next !== 'try' && pointsOf(play, team) === 6);
  const isTaken = hadTouchdown && !(scored(now(play.id)) && pointsOf(now(play.id), hadTouchdown) === 6);
  if (isTaken)
    expect(itsTry.flatMap(({ id }) => TEAMS.map((team) => pointsOf(now(id), team))).filter(Boolean)).toEqual([]);

  // A foul called on the play after a timeout lies in the next play, and is about this one.
  const standing = following.filter(
    (other, place) =>
      other.rulings.length > 0 && !(isTaken && itsTry.includes(other)) && !(place === 0 && looksBack(other)),
  );
  expect(standing.flatMap((was) => counted(was).filter((id) => !counted(now(was.id)).includes(id)))).toEqual([]);
  const asPlayed = (play) => [positionOf(atSnap(play)), resultOf(play), ...TEAMS.map((team) => pointsOf(play, team))];
  if (later === 'stand') for (const was of standing) deepStrictEqual(asPlayed(now(was.id)), asPlayed(was));
  expect(draft.state.next).toBe('final');
  const margin = ({ score }) => Math.sign(score.home - score.away);
  if (!game.resultFlag && margin(draft.state) !== margin(game.state)) expect(draft.resultFlag).toMatch(/winner|level/);
  const box = boxScore(draft);
  for (const team of TEAMS)
    expect(box[team].players.filter(({ number }) => number[0] !== (team === 'home' ? '1' : '2'))).toEqual([]);
  const text = recordText(draft);
  expect([text, ...previewText(previewOf(game, draft))].join()).not.toMatch(/NaN|undefined/);
  return text;
}

test.each(['stand', undefined])(
  'any correction of any game loses no later play, leaves it finished, moves no credit, and is undone whole: later plays %s',
  (later) => {
    let seams = 0;
    for (const seed of SEEDS) {
      const random = new Random(seed);
      const game = creditedGame(seed, random);
      for (let tried = 0; tried < CORRECTIONS_EACH; tried++) {
        const { play, correction } = anyCorrection(random, game);
        if (
          correction.kind === 'seconds' &&
          !play.entries.some(({ events, setAside }) => !setAside && events.some(isAction))
        )
          continue;
        if (correction.events?.length === 0 && correction.kind !== 'overrule') continue;
        const before = game.toJSON();
        try {
          const draft = corrected(game, correction, later);
          const text = check(game, draft, play, later);
          game.adopt(draft);
          expect(recordText(game)).toEqual(text);
          seams += game.plays.filter(({ seam }) => seam).length;
          game.undo();
          // Node's comparison is many times quicker than vitest's on a whole game.
          deepStrictEqual(game.toJSON(), before);
          // Half of them stay, so that later ones meet the seams of earlier ones.
          if (tried % 2 === 1) game.redo();
        } catch (error) {
          error.message = `Seed ${seed}, try ${tried}, play ${play.number}, ${JSON.stringify(correction)}: ${error.message}`;
          throw error;
        }
      }
    }
    expect(seams).toBeGreaterThan(GAMES);
  },
);
