import type { GameState, Team } from '../rules/index.ts';
import type { Setup } from './log-format.ts';
import type { GameRecord } from './play.ts';

/** What a list of games shows of one. */
export interface Summary {
  readonly id: string;
  readonly started: string;
  readonly mode: Setup['mode'];
  readonly table?: string;
  readonly teams: Readonly<Record<Team, { readonly name: string; readonly colour?: string }>>;
  readonly score: GameState['score'];
  readonly quarter: number;
  readonly final: boolean;
  readonly season: GameState['settings']['season'];
  readonly plays: number;
  readonly clips: number;
}

export function summarise({ id, started, setup, state, plays }: GameRecord): Summary {
  const team = (side: Team): Summary['teams'][Team] => ({
    name: setup.teams[side].name,
    colour: setup.teams[side].colour,
  });
  return {
    ...{ id, started, mode: setup.mode, table: setup.table, teams: { home: team('home'), away: team('away') } },
    ...{ score: state.score, quarter: state.quarter, final: state.next === 'final', season: state.settings.season },
    plays: plays.filter((play) => play.number).length,
    clips: plays.filter((play) => play.clip).length,
  };
}
