// Changes to what happened within one play. Each is one step of undo, and returns the plays that no longer fit after it.
import type { Change } from '../../journal/journal.ts';
import { Refusal } from '../../refusal.ts';
import { tidy } from '../../rules/field.ts';
import type { GameEvent } from '../../rules/index.ts';
import { inTurn, madeWithin, personEntry, stateWithin } from '../entries.ts';
import { isAction } from '../event-kinds.ts';
import type { Game } from '../game.ts';
import type { Stored, StoredEntry } from '../log-format.ts';
import type { Entry, Play } from '../play.ts';
import { firstOfPlay, leadIn, secondsIn, stepsOf, withSeconds } from './steps.ts';

type Events = readonly GameEvent[];

/** Adds a person's events to a play: before one of its entries, or at its end. */
export function addToPlay(game: Game, playId: number, events: Events, before?: number, note?: string): Play[] {
  const play = game.play(playId);
  if (before !== undefined && game.playOf(before) !== play) throw new Refusal(`Entry ${before} is in another play.`);
  const add = madeWithin(play, personEntry(events, note), before);
  return game.correct([{ add, before: before ?? game.headingAfter(playId) }]);
}

/**
 * Puts other events in place of all that happened from the line-up on. The camera's calls are overruled in turn, so
 * their evidence stays with the play.
 */
export function replacePlay(game: Game, playId: number, events: Events, note?: string): Play[] {
  if (events.length === 0) throw new Refusal('Say what happened instead, or remove the play.');
  const play = game.play(playId);
  const first = firstOfPlay(play);
  const isTablesOwn = ({ events }: Entry): boolean =>
    events.length > 0 && events.every(({ type }) => type === 'scoreboard') && !events.some(isAction);
  const old = first ? play.entries.slice(play.entries.indexOf(first)).filter((entry) => !isTablesOwn(entry)) : [];
  const calls = old.filter(
    ({ call, question, overruled, events }) => call || question || overruled || events.some(isAction),
  );
  const kept = note ?? old.findLast((entry) => entry.note)?.note;
  const steps = stepsOf([...leadIn(play), ...events]);
  const said = Array.from({ length: Math.max(steps.length, calls.length) }, (_, place) =>
    personEntry(steps[place] ?? [], place === 0 ? kept : undefined),
  );
  const entries = inTurn(stateWithin(play, first?.id), said, play.seam);
  const before = game.headingAfter(playId);
  return game.correct([
    ...old.flatMap((entry) => (calls.includes(entry) ? [] : [{ remove: entry.id }])),
    ...entries.map((made, place): Change<Stored> => {
      const value = place === 0 ? { ...made, resumes: madeWithin(play, made, first?.id).resumes } : made;
      return calls[place] ? { replace: calls[place].id, value } : { add: value, before };
    }),
  ]);
}

/** An entry as the log holds it, to be amended. */
export const storedEntry = (game: Game, id: number): StoredEntry =>
  game.count.items.findLast((item) => item.id === id)!.value as StoredEntry;

/** Changes how long the board ran in a play. If it ran more than once, each run keeps its share. */
export function setSeconds(game: Game, playId: number, seconds: number): Play[] {
  const play = game.play(playId);
  if (play.before.settings.timing !== 'timed') throw new Refusal('This game counts plays, so they have no seconds.');
  const counted = play.entries.filter(({ setAside }) => !setAside);
  const total = secondsIn(counted.flatMap(({ events }) => events));
  if (total === 0) {
    const last = counted.findLast(({ events }) => events.some(isAction));
    if (!last) throw new Refusal('Enter what happened in this play first.');
    const value = storedEntry(game, last.id);
    return game.correct([
      { replace: last.id, value: { ...value, events: withSeconds(value.events, seconds), amends: true } },
    ]);
  }
  const scaled = (events: Events): GameEvent[] =>
    events.map((event) =>
      secondsIn([event]) > 0 ? { ...event, seconds: tidy((secondsIn([event]) * seconds) / total) } : event,
    );
  return game.correct(
    counted
      .filter(({ events }) => secondsIn(events) > 0)
      .map(({ id }) => {
        const value = storedEntry(game, id);
        const answers = value.question?.answers.map((answer) => ({ ...answer, events: scaled(answer.events) }));
        const question = value.question && { ...value.question, answers: answers! };
        return { replace: id, value: { ...value, events: scaled(value.events), question, amends: true } };
      }),
  );
}
