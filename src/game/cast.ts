// Who took part in a play, by jersey. The camera cannot read numbers, and naming a player is not an overrule, so the
// cast is stored apart from the entries and written into their events as they are read.

import { type GameEvent, opponent, type Ruling, type Team } from '../rules/index.ts';
import { castByJerseys } from './count/jerseys.ts';
import { isAction } from './event-kinds.ts';
import type { Cast, StoredCast } from './log-format.ts';
import type { Play } from './play.ts';

const isCatch = ({ kind }: Ruling): boolean => kind === 'complete' || kind === 'interception';

/** The team of whoever ended up with the ball, if anybody carried it. */
const carryingIn = ({ rulings }: Play): Team | undefined =>
  rulings.findLast((ruling) => isCatch(ruling) || ['run', 'sack', 'reception', 'return'].includes(ruling.kind))?.team;

/** What a cast rests on: whose jerseys they are, and which entries made the play. */
export const castBasis = (play: Play): NonNullable<StoredCast['given']> => ({
  offense: play.before.possession,
  carrying: carryingIn(play) ?? play.before.possession,
  entries: play.entries.flatMap(({ id, events }) => (events.some(isAction) ? [id] : [])),
});

function withCast(events: readonly GameEvent[], rulings: readonly Ruling[], cast: Cast): GameEvent[] {
  const { passer, carrier, tackler, kicker } = cast;
  const caught = rulings.some(isCatch) ? events.findLast(({ type }) => type === 'throw') : undefined;
  return events.map((event) => {
    if (event.type === 'kick') return { ...event, kicker: kicker ?? event.kicker };
    if (event.type === 'fumble') return { ...event, carrier: carrier ?? event.carrier };
    if (event.type === 'run') return { ...event, carrier: carrier ?? event.carrier, tackler: tackler ?? event.tackler };
    if (event.type !== 'throw') return event;
    const path = event.path.map((hit) =>
      event === caught && 'at' in hit && carrier ? { ...hit, jersey: carrier } : hit,
    );
    return { ...event, path, passer: passer ?? event.passer };
  });
}

/** Gives each part to the jersey last named for it, on this play, while it was the same team's part, or else to the numbered figure who played it. */
export function credited(play: Play, casts: readonly StoredCast[]): Play {
  if (casts.length === 0 && !play.jerseys) return play;
  const now = castBasis(play);
  const isOfThisPlay = (ids: number[]): boolean => ids.length === 0 || play.entries.some(({ id }) => ids.includes(id));
  const lastFor = (side: 'offense' | 'carrying'): Cast =>
    casts.findLast(({ given = now }) => given[side] === now[side] && isOfThisPlay(given.entries))?.cast ?? {};
  const [{ passer, kicker }, { carrier, tackler }] = [lastFor('offense'), lastFor('carrying')];
  const seen = castByJerseys(play);
  const cast = {
    passer: passer ?? seen.passer,
    kicker: kicker ?? seen.kicker,
    carrier: carrier ?? seen.carrier,
    tackler: tackler ?? seen.tackler,
  };
  if (!Object.values(cast).some(Boolean)) return play;
  const entries = play.entries.map((entry) =>
    entry.setAside ? entry : { ...entry, events: withCast(entry.events, entry.rulings, cast) },
  );
  return { ...play, cast, entries };
}

export interface Part {
  readonly part: keyof Cast;
  readonly team: Team;
  readonly jersey?: string;
}

/** The parts that there were to play, and whose they were. */
export function partsOf(play: Play): Part[] {
  const { entries, before, cast } = play;
  const events = entries.flatMap((entry) => (entry.setAside ? [] : entry.events));
  const carrying = carryingIn(play);
  const tackled = events.some((event) => event.type === 'run' && ['tackle', 'knocked-over'].includes(event.ends));
  const teams: Record<keyof Cast, Team | false | undefined> = {
    passer: events.some(({ type }) => type === 'throw') && before.possession,
    kicker: events.some(({ type }) => type === 'kick') && before.possession,
    carrier: carrying,
    tackler: tackled && carrying && opponent(carrying),
  };
  return (Object.keys(teams) as (keyof Cast)[]).flatMap((part) => {
    const team = teams[part];
    return team ? [{ part, team, jersey: cast?.[part] }] : [];
  });
}
