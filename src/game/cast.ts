// Who took part in a play, by jersey. The camera cannot read numbers, and naming a player is not an overrule, so the
// cast is stored apart from the entries and written into their events as they are read.
import { type GameEvent, opponent, type Ruling, type Team } from '../rules/index.ts';
import type { Cast } from './log-format.ts';
import type { Play } from './play.ts';

const isCatch = ({ kind }: Ruling): boolean => kind === 'complete' || kind === 'interception';

export function withCast(events: readonly GameEvent[], rulings: readonly Ruling[], cast: Cast): GameEvent[] {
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

export interface Part {
  readonly part: keyof Cast;
  readonly team: Team;
  readonly jersey?: string;
}

/** The parts that there were to play, and whose they were. */
export function partsOf({ entries, rulings, before, cast }: Play): Part[] {
  const events = entries.flatMap((entry) => (entry.setAside ? [] : entry.events));
  const carrying = rulings.findLast((r) => isCatch(r) || ['run', 'sack', 'reception', 'return'].includes(r.kind))?.team;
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
