// Changes to plays already in the log. Each is one step of undo, and returns the plays that no longer fit after it.
import type { Change } from '../journal/journal.ts';
import type { Report } from '../officiating/report.ts';
import { Refusal } from '../refusal.ts';
import type { GameEvent, GameState, Situation } from '../rules/index.ts';
import { applyAll, betweenPlays } from '../rules/sequence.ts';
import { cameraEntry, madeIn, madeWithin, personEntry } from './entries.ts';
import type { Game } from './game.ts';
import type { Footage, Moment, Stored, StoredEntry } from './log-format.ts';
import type { Play } from './play.ts';

type Events = readonly GameEvent[];

/** Stamps each entry with the state that those before it lead to. */
function inTurn(start: GameState, entries: readonly StoredEntry[]): StoredEntry[] {
  let state = start;
  return entries.map((entry) => {
    const made = madeIn(state, entry);
    const outcome = applyAll(state, entry.events);
    if (outcome.ok) state = outcome.state;
    return made;
  });
}

/** Adds a person's events to a play: before one of its entries, or at its end. */
export function addToPlay(game: Game, playId: number, events: Events, before?: number, note?: string): Play[] {
  const play = game.play(playId);
  if (before !== undefined && game.playOf(before) !== play) throw new Refusal(`Entry ${before} is in another play.`);
  const add = madeWithin(play, personEntry(events, note), before);
  return game.correct([{ add, before: before ?? game.headingAfter(playId) }]);
}

export function removePlays(game: Game, playIds: readonly number[]): Play[] {
  const ids = playIds.map((id) => game.play(id)).flatMap((play) => [...play.entries.map(({ id }) => id), play.id]);
  return game.correct(ids.map((remove) => ({ remove })));
}

export interface NewPlay {
  /** The play it comes before. Without this it is the last. */
  readonly before?: number;
  readonly events?: Events;
  /** Its span of the recording. */
  readonly span?: { readonly from: Moment; readonly to: Moment };
  readonly note?: string;
}

/** Adds a play that was missed. */
export function insertPlay(game: Game, { before, events = [], span, note }: NewPlay): { id: number; misfits: Play[] } {
  if (events.length === 0 && !span) throw new Refusal('A new play needs a result or a stretch of the recording.');
  if (span && span.to.frame <= span.from.frame) throw new Refusal('A play has to end after it begins.');
  const state = betweenPlays(before === undefined ? game.state : game.play(before).before);
  const id = game.nextId;
  const changes: Change<Stored>[] = [{ add: { kind: 'play' }, before }];
  if (events.length > 0) changes.push({ add: madeIn(state, personEntry(events, note)), before });
  if (span) {
    const footage = { ...span, calibration: game.setup.calibration, notes: [] };
    changes.push({ add: { kind: 'footage', play: id, footage } });
  }
  return { id, misfits: game.correct(changes) };
}

/** Makes two plays of one: the second begins at `at`, and takes the entries from there on. */
export function splitPlay(game: Game, playId: number, at: Moment): { id: number; misfits: Play[] } {
  const { footage, clip, entries } = game.play(playId);
  if (!footage || at.frame <= footage.from.frame || at.frame >= footage.to.frame) {
    throw new Refusal('A play can be split only at a frame between its first and its last.');
  }
  const moved = entries.find(({ call, moment }) => (call?.frame ?? moment?.frame ?? -1) >= at.frame);
  const id = game.nextId;
  const changes: Change<Stored>[] = [
    { add: { kind: 'play' }, before: moved?.id ?? game.headingAfter(playId) },
    { add: { kind: 'footage', play: playId, footage: { ...footage, to: at } } },
    { add: { kind: 'footage', play: id, footage: { ...footage, from: at, notes: [] } } },
  ];
  if (clip) changes.push({ add: { kind: 'clip', play: id, clip } });
  return { id, misfits: game.correct(changes) };
}

/**
 * Puts the referee's new reports on a play in place of all its entries. Start that referee from `play.before`.
 * `footage` says what they were ruled with, if that has changed.
 */
export function rejudgePlay(game: Game, playId: number, reports: readonly Report[], footage?: Footage): Play[] {
  const play = game.play(playId);
  const entries = inTurn(
    play.before,
    reports.flatMap((report) => cameraEntry(report) ?? []),
  );
  const before = game.headingAfter(playId);
  return game.correct([
    ...play.entries.map(({ id }) => ({ remove: id })),
    ...entries.map((add) => ({ add, before })),
    ...(footage ? [{ add: { kind: 'footage', play: playId, footage } } as const] : []),
  ]);
}

/** Puts the camera's second opinion, a call or a question, in place of one entry. */
export function rejudgeEntry(game: Game, entryId: number, report: Report): Play[] {
  const entry = cameraEntry(report);
  if (!entry) throw new Refusal('The camera made no call this time, so the first one stands.');
  return game.correct([{ replace: entryId, value: madeWithin(game.playOf(entryId), entry, entryId) }]);
}

/** Sets the state that the game starts in, as for a recording that begins in mid-game. */
export function setStart(game: Game, situation: Situation): Play[] {
  const entry = madeIn(game.plays[0]?.before ?? game.state, personEntry([{ type: 'situation', ...situation }]));
  const first = game.plays[0]?.entries[0];
  if (first?.events.length === 1 && first.events[0]?.type === 'situation') {
    return game.correct([{ add: entry, before: first.id }, { remove: first.id }]);
  }
  const before = game.plays[0]?.id;
  return game.correct([
    { add: { kind: 'play' }, before },
    { add: entry, before },
  ]);
}
