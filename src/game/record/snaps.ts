// The plays that count, as the statistics see them: whatever a foul erased or a correction set aside is left out.
import type { GameEvent, GameState, Ruling, RulingKind } from '../../rules/index.ts';
import { ruleOn } from '../count/seam.ts';
import { isInterlude } from '../event-kinds.ts';
import type { GameRecord, Play } from '../play.ts';

/** A ruling with the event that drew it, which may name the players. */
export interface Fact extends Ruling {
  readonly event: GameEvent;
}

export interface Snap {
  readonly play: Play;
  readonly before: GameState;
  after: GameState;
  facts: Fact[];
}

const CARRIES: readonly RulingKind[] = ['run', 'sack', 'reception', 'return'];

/** What a fumble after the tackle leaves standing (FUM-13): everything up to the carry. */
const upToCarry = (facts: readonly Fact[]): Fact[] =>
  facts.slice(0, facts.findLastIndex(({ kind }) => CARRIES.includes(kind)) + 1);

const eventsOf = ({ entries, assumedEnd }: Play): GameEvent[] => [
  ...entries.flatMap((entry) => (entry.setAside ? [] : entry.events)),
  ...(assumedEnd ? [assumedEnd] : []),
];

export function snapsOf(game: GameRecord): Snap[] {
  const snaps: Snap[] = [];
  for (const play of game.plays) {
    let state = play.before;
    for (const event of eventsOf(play)) {
      const before = state;
      const outcome = ruleOn(before, [event], play.seam);
      if (!outcome.ok) continue;
      state = outcome.state;
      if (!before.play && (isInterlude([event]) || event.type === 'declare' || event.type === 'spot')) continue;
      const facts = outcome.rulings.map((ruling) => ({ ...ruling, event }));
      const erased = facts.some(({ kind }) => kind === 'erased');
      const afterTackle = event.type === 'fumble' && event.afterTackle;
      const last = snaps.at(-1);
      if (last && (before.play || erased || afterTackle)) {
        last.facts = [...(erased ? [] : afterTackle ? upToCarry(last.facts) : last.facts), ...facts];
        last.after = state;
      } else if (state.play || facts.length > 0) snaps.push({ play, before, after: state, facts });
    }
  }
  return snaps;
}

export const factOf = ({ facts }: Snap, ...kinds: RulingKind[]): Fact | undefined =>
  facts.find(({ kind }) => kinds.includes(kind));

/** False where a foul stopped the play or erased it, so that the down is played again. */
export const wasPlayed = (snap: Snap): boolean =>
  snap.facts.some(({ event }) => event.type !== 'foul' && event.type !== 'no-play');

/** Whether the team that fumbled lost the ball by it. */
export function fumbleLost(snap: Snap, fumble: Fact): boolean {
  const outcome = snap.facts
    .slice(snap.facts.indexOf(fumble))
    .find(({ kind }) => kind === 'recovery' || kind === 'touchback');
  return outcome !== undefined && outcome.team !== fumble.team;
}
