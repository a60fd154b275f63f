// What has to be written along with a correction, so that one undo takes it all back.
import { type Change, edited, type Item, numbered } from '../../journal/history.ts';
import type { GameEvent } from '../../rules/index.ts';
import { type Count, recount } from '../count/recount.ts';
import { disagreements, resultItem } from '../count/result.ts';
import { stateWithin } from '../entries.ts';
import type { Stored } from '../log-format.ts';
import type { Play } from '../play.ts';
import { type Later, seamChanges } from './later-plays.ts';

type Changes = Change<Stored>[];

/** A log as it would be after some changes. */
export class DraftLog {
  items: readonly Item<Stored>[];
  nextId: number;
  readonly changes: Changes = [];

  constructor(items: readonly Item<Stored>[], nextId: number) {
    this.items = items;
    this.nextId = nextId;
  }

  make(changes: readonly Change<Stored>[]): void {
    this.items = edited(this.items, { at: '', edits: numbered(changes, this.nextId) });
    this.nextId += changes.filter((change) => 'add' in change).length;
    this.changes.push(...changes);
  }
}

/** Keeps the score that the table ended with, once a correction puts the result in question. */
export function resultChanges(old: Count, now: Count): Changes {
  const kept = resultItem(now);
  if (kept) return now.state.next === 'final' ? [] : [{ remove: kept.id }];
  if (old.state.next !== 'final') return [];
  const { score } = old.state;
  const isNew = Object.keys(disagreements(now, score)).some((kind) => !(kind in disagreements(old, score)));
  return isNew ? [{ add: { kind: 'result', score } }] : [];
}

const namesCarry = (event: GameEvent): boolean =>
  (event.type === 'run' || event.type === 'fumble') && Boolean(event.carrier ?? ('tackler' in event && event.tackler));

function unnamed(event: GameEvent): GameEvent {
  if (event.type === 'run') return { ...event, carrier: undefined, tackler: undefined };
  return event.type === 'fumble' ? { ...event, carrier: undefined } : event;
}

/** A run that has become a return, or the other way about, loses its jerseys: they were the other team's. */
function jerseyChanges(old: Count, now: Count): Changes {
  const isReturn = (play: Play, id: number): boolean => stateWithin(play, id).play?.stage.is === 'return';
  const oldItems = new Set(old.items);
  const playOf = ({ plays }: Count, id: number): Play =>
    plays.find(({ entries }) => entries.some((entry) => entry.id === id))!;
  return now.items.flatMap((item) => {
    const { id, value } = item;
    if (value.kind !== 'entry' || !value.given?.inPlay || !oldItems.has(item) || !value.events.some(namesCarry))
      return [];
    const [was, play] = [playOf(old, id), playOf(now, id)];
    // A play that is wholly set aside credits nobody, and may count again.
    if (was.rulings.length === 0 || play.rulings.length === 0 || isReturn(was, id) === isReturn(play, id)) return [];
    return [{ replace: id, value: { ...value, events: value.events.map(unnamed), amends: true } }];
  });
}

/** A correction's own changes, followed by those that it brings with it. */
export function withConsequences(
  old: Count,
  changes: readonly Change<Stored>[],
  nextId: number,
  later?: Later,
): Changes {
  const log = new DraftLog(old.items, nextId);
  log.make(changes);
  log.make(seamChanges(old, log.items, log.nextId, later));
  const now = recount(log.items, old);
  return [...log.changes, ...resultChanges(old, now), ...jerseyChanges(old, now)];
}
