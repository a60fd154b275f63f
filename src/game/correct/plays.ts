// Adding, removing and judging whole plays. Each is one step of undo, and returns the plays that no longer fit after it.

import type { Change } from '../../journal/journal.ts';
import type { Report } from '../../officiating/report.ts';
import { Refusal } from '../../refusal.ts';
import type { GameEvent, GameState, Situation } from '../../rules/index.ts';
import { betweenPlays } from '../../rules/sequence.ts';
import { type Group, groupsOf } from '../count/groups.ts';
import { cameraEntry, inTurn, madeIn, madeWithin, personEntry } from '../entries.ts';
import { isInterlude, looksBack } from '../event-kinds.ts';
import type { Correcting, Game } from '../game.ts';
import type { Footage, Moment, Stored } from '../log-format.ts';
import type { Entry, Play } from '../play.ts';
import { stepsOf } from './steps.ts';

type Events = readonly GameEvent[];

/** A foul or a fumble check on a play, if it was entered after a timeout and so lies in the next. */
function saidOf(game: Game, playId: number): Entry[] {
  const { plays } = game;
  const later = plays.slice(plays.findIndex(({ id }) => id === playId) + 1).flatMap(({ entries }) => entries);
  const said = later.filter(({ events }) => !isInterlude(events));
  const next = said.findIndex(({ events }) => events.length === 0 || !events.every(looksBack));
  return said.slice(0, next < 0 ? undefined : next).filter((entry) => game.playOf(entry.id).entries[0] !== entry);
}

export function removePlays(game: Game, playIds: readonly number[]): Play[] {
  const entries = playIds.flatMap((id) => [
    ...game.play(id).entries,
    ...(game.play(id).number ? saidOf(game, id) : []),
  ]);
  return game.correct([...new Set([...entries.map(({ id }) => id), ...playIds])].map((remove) => ({ remove })));
}

/** Takes out the seam before a play, and counts everything again from there. */
export function recountFrom(game: Game, playId: number): Play[] {
  const seams = game.count.items.filter(({ value }) => value.kind === 'seam' && value.play === playId);
  if (seams.length === 0) throw new Refusal('That play follows from the one before it already.');
  return game.correct(
    seams.map(({ id }) => ({ remove: id })),
    { later: 'recount' },
  );
}

export interface NewPlay {
  /** The play it comes before. Without this it is the last. */
  readonly before?: number;
  readonly events?: Events;
  /** Its span of the recording. */
  readonly span?: { readonly from: Moment; readonly to: Moment };
  readonly note?: string;
}

const leadingTo = ({ seam, before }: Play): GameState => seam?.led ?? before;

/** Adds a play that was missed. */
export function insertPlay(game: Game, { before, events = [], span, note }: NewPlay): { id: number; misfits: Play[] } {
  if (events.length === 0 && !span) throw new Refusal('A new play needs a result or a stretch of the recording.');
  if (span && span.to.frame <= span.from.frame) throw new Refusal('A play has to end after it begins.');
  const state = betweenPlays(before === undefined ? game.state : leadingTo(game.play(before)));
  const id = game.nextId;
  const changes: Change<Stored>[] = [{ add: { kind: 'play' }, before }];
  const said =
    events.length > 0 ? stepsOf(events).map((step, place) => personEntry(step, place === 0 ? note : undefined)) : [];
  for (const add of inTurn(state, said)) changes.push({ add, before });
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
 * Puts the referee's new reports on a play in place of all its entries, and keeps a person's note. Start that referee from `play.before`.
 * `footage` says what they were ruled with, if that has changed.
 */
export function rejudgePlay(
  game: Game,
  playId: number,
  reports: readonly Report[],
  footage?: Footage,
  how?: Correcting,
): Play[] {
  const play = game.play(playId);
  const note = play.entries.findLast((entry) => entry.note)?.note;
  const said = reports.flatMap((report) => cameraEntry(report) ?? []);
  const entries = inTurn(
    play.before,
    said.map((entry, place) => (place === said.length - 1 ? { ...entry, note } : entry)),
    play.seam,
  );
  const before = game.headingAfter(playId);
  const changes: Change<Stored>[] = [
    ...play.entries.map(({ id }) => ({ remove: id })),
    ...entries.map((add) => ({ add, before })),
    ...(footage
      ? [{ add: { kind: 'footage', play: playId, footage: { ...footage, followed: undefined } } } as const]
      : []),
    // The new evidence gives its figures other ids.
    ...game.count.items.flatMap(({ id, value }) =>
      value.kind === 'jersey' && value.play === playId ? [{ remove: id }] : [],
    ),
  ];
  return game.correct(changes, how);
}

/** Puts the camera's second opinion, a call or a question, in place of one entry. */
export function rejudgeEntry(game: Game, entryId: number, report: Report): Play[] {
  const entry = cameraEntry(report);
  if (!entry) throw new Refusal('The camera made no call this time, so the first one stands.');
  const value = madeWithin(game.playOf(entryId), { ...entry, note: game.entry(entryId).note }, entryId);
  return game.correct([{ replace: entryId, value }]);
}

/** Sets the state that the game starts in, as for a recording that begins in mid-game. */
export function setStart(game: Game, situation: Situation, how?: Correcting): Play[] {
  const entry = madeIn(game.plays[0]?.before ?? game.state, personEntry([{ type: 'situation', ...situation }]));
  const first = game.plays[0]?.entries[0];
  if (first?.events.length === 1 && first.events[0]?.type === 'situation') {
    return game.correct([{ add: entry, before: first.id }, { remove: first.id }], how);
  }
  const before = game.plays[0]?.id;
  return game.correct(
    [
      { add: { kind: 'play' }, before },
      { add: entry, before },
    ],
    how,
  );
}

/** Drops the camera's plays after the last that a person had a hand in, so that the recording is searched from there again. */
export function forgetUntouched(game: Game): void {
  const groups = groupsOf(game.count.items);
  const undoable = new Set(game.count.items.flatMap(({ id, step }) => (step === undefined ? [] : id)));
  const isTouched = ({ id, items, casts, jerseys }: Group): boolean =>
    casts.length + Object.keys(jerseys).length > 0 || undoable.has(id) || items.some(({ step }) => step !== undefined);
  const untouched = groups.slice(groups.findLastIndex(isTouched) + 1);
  const ids = untouched.flatMap(({ id, items }) => [id, ...items.map((item) => item.id)]);
  if (ids.length > 0)
    game.correct(
      ids.map((remove) => ({ remove })),
      { later: 'recount', undoing: 'never' },
    );
  const { recording } = game.setup;
  if (recording?.ruled) game.update({ recording: { ...recording, ruled: undefined } });
}
