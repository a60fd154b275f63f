// Puts one play's entries to the rules, setting aside those that no longer fit.

import { cite, type GameState } from '../../rules/index.ts';
import { final } from '../../rules/period.ts';
import { closeUnfinished } from '../../rules/sequence.ts';
import { credited } from '../cast.ts';
import { isAction, isInterlude } from '../event-kinds.ts';
import type { StoredEntry } from '../log-format.ts';
import { type Entry, isBlank, type Play } from '../play.ts';
import { changedSince, isAsGiven, isPointless, lacksTouchdown } from './fit.ts';
import type { EntryItem, Group } from './groups.ts';
import { jerseysIn } from './jerseys.ts';
import { acrossSeam, ruleOn } from './seam.ts';

type Cause = Pick<Entry, 'setAside' | 'lapsed'>;

const WITH_ITS_CALL: Cause = { setAside: 'It depended on the call before it, which was changed.', lapsed: true };
const WITH_ITS_TOUCHDOWN: Cause = {
  setAside: 'The touchdown was taken away, so its try does not count.',
  lapsed: true,
};

/** Each word said on an entry, oldest first. An amendment takes the place of the one before it. */
function versionsOf({ earlier, value }: EntryItem): StoredEntry[] {
  const written = [...(earlier as StoredEntry[]), value];
  return written.filter((_, place) => !written[place + 1]?.amends);
}

function entryOf(item: EntryItem, counted: Cause & Pick<Entry, 'rulings'>, isWithdrawn: boolean): Entry {
  const { id, at, value } = item;
  const versions = versionsOf(item);
  const judged = versions.findLast((version) => version.by === 'camera') ?? versions[0]!;
  // The first change to a question is its answer, not an overrule.
  const displaced = versions[versions.indexOf(judged) + (judged.question ? 1 : 0)];
  const { by, events, note, accepted } = value;
  const withdrawn = judged === value && isWithdrawn;
  return {
    ...{ id, by, at, events, note, accepted },
    ...counted,
    moment: judged.moment,
    call: judged.call,
    question: judged.question && {
      ...judged.question,
      open: judged === value && !withdrawn,
      ...(withdrawn && { withdrawn }),
    },
    overruled: displaced && displaced !== value ? { by: displaced.by, events: displaced.events } : undefined,
  };
}

/** These rest on nothing else in their play: a call that was struck out, and a change to the scoreboard. */
const standsAlone = ({ events }: StoredEntry): boolean =>
  events.every((event) => event.type === 'scoreboard' && isInterlude([event]));

function countEntries(items: readonly EntryItem[], play: Pick<Play, 'before' | 'seam'>, earlier: readonly Play[]) {
  let state = play.before;
  let begun = false;
  let cause: Cause | undefined;
  /** The entries so far that were made for the play as it now begins. */
  const fitting: EntryItem[] = [];
  const causeOf = ({ id, value }: EntryItem, setAside: string): Cause => {
    if (fitting.some((item) => item.id > id || versionsOf(item).length > 1)) return WITH_ITS_CALL;
    return !isAsGiven(value, state) && lacksTouchdown(value, earlier) ? WITH_ITS_TOUCHDOWN : { setAside };
  };
  const entries = items.map((item) => {
    const { value } = item;
    const changed = changedSince(value, state, begun);
    // What came after an entry that no longer fits cannot be trusted either, even where the rules would take it.
    cause = (value.resumes ? undefined : cause) ?? (changed ? causeOf(item, changed) : undefined);
    const isWithdrawn = cause !== undefined || isPointless(value, state, begun);
    if (cause && !standsAlone(value)) return entryOf(item, { rulings: [], ...cause }, true);
    const outcome = ruleOn(state, value.events, play.seam);
    begun ||= value.events.some(isAction);
    if (!outcome.ok) {
      cause = causeOf(item, cite(outcome.reason, outcome.rules));
      return entryOf(item, { rulings: [], ...cause }, isWithdrawn);
    }
    if (isAsGiven(value, state) && !isInterlude(value.events)) fitting.push(item);
    state = outcome.state;
    return entryOf(item, { rulings: outcome.rulings }, isWithdrawn);
  });
  return { entries, state };
}

/** `led` is the state that the `earlier` plays lead to, and `followed` says that a later one has begun. */
export function countPlay(group: Group, led: GameState, earlier: readonly Play[], followed: boolean): Play {
  const start = group.seam ? acrossSeam(led, group.seam) : { before: led, seam: undefined };
  const { entries, state } = countEntries(group.items, start, earlier);
  const ending = followed ? closeUnfinished(state) : undefined;
  const isEnd = start.seam !== undefined && start.before.next === 'final' && entries.length === 0;
  const interlude = !group.footage && entries.length > 0 && entries.every(({ events }) => isInterlude(events));
  const misfit = entries.find(({ setAside, lapsed }) => setAside && !lapsed)?.setAside;
  const play: Play = {
    id: group.id,
    entries,
    ...start,
    after: ending?.state ?? state,
    footage: group.footage,
    clip: group.clip,
    jerseys: jerseysIn(group, earlier),
    assumedEnd: ending?.event,
    number: interlude || isEnd ? null : (earlier.findLast((other) => other.number && !isBlank(other))?.number ?? 0) + 1,
    rulings: isEnd
      ? final(state, 'BASE-31').rulings
      : [...entries.flatMap((entry) => entry.rulings), ...(ending?.rulings ?? [])],
    misfit: [misfit, ending?.how].filter(Boolean).join(' ') || undefined,
  };
  return credited(play, group.casts);
}
