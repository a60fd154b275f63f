import { type MatchState, topicsOf } from '../aide.ts';
import { both, opponent, type PerTeam, type Team } from '../teams.ts';

export const PERIODS = {
  q1: '1st quarter',
  q2: '2nd quarter',
  'q2-late': '2nd, last two minutes',
  q3: '3rd quarter',
  q4: '4th quarter',
  'q4-late': '4th, last two minutes',
  overtime: 'Overtime',
  'overtime-late': 'Overtime, last two minutes',
};
export type Period = keyof typeof PERIODS;

export type Half = 'the first half' | 'the second half' | 'overtime';
export type Index = 'A' | 'B' | 'C';

/** A kicking play that is under way. `line` counts from the defense's goal. */
export type Kick = { readonly team: Team; readonly shows: 'punt' | 'field-goal'; readonly line: number } & (
  | { readonly awaits: 'call'; readonly isFake: boolean }
  | { readonly awaits: 'fake'; readonly detected: boolean }
  | { readonly awaits: 'objection' | 'helped-kick' }
);

export interface Apba extends MatchState {
  readonly period: Period;
  readonly score: PerTeam<number>;
  readonly needsMargin: PerTeam<boolean>;
  readonly kick: Kick | null;
  readonly hasFaked: PerTeam<boolean>;
  readonly tricks: readonly { readonly team: Team; readonly half: Half; readonly name: string }[];
  /** The back who was named for the run, once the team has used its flea-flicker. */
  readonly fleaFlicker: PerTeam<string | null>;
  readonly audibleSpent: PerTeam<boolean>;
  readonly timeouts: readonly { readonly team: Team; readonly half: Half }[];
  readonly rarePlays: readonly { readonly team: Team; readonly column: string; readonly total: number }[];
  readonly sackTable: Readonly<Partial<Record<Index, readonly number[]>>>;
  /** APBA-38: whether each uses up the period's trick play. */
  readonly countsAsTrick: { readonly fakeKick: boolean; readonly fleaFlicker: boolean };
}

export const topic = topicsOf<Apba>();

export const start = (names: PerTeam<string>): Apba => ({
  names,
  period: 'q1',
  score: both(0),
  needsMargin: both(false),
  kick: null,
  hasFaked: both(false),
  tricks: [],
  fleaFlicker: both(null),
  audibleSpent: both(false),
  timeouts: [],
  rarePlays: [],
  sackTable: {},
  countsAsTrick: { fakeKick: false, fleaFlicker: false },
});

export const inOvertime = ({ period }: Apba): boolean => period.startsWith('overtime');
export const inFourthQuarter = ({ period }: Apba): boolean => period.startsWith('q4');
export const inLastTwoMinutes = ({ period }: Apba): boolean => period.endsWith('late');

export const halfOf = (state: Apba): Half =>
  inOvertime(state) ? 'overtime' : /^q[12]/.test(state.period) ? 'the first half' : 'the second half';

/** APBA-1: a level team is trailing too. */
export const isTrailing = ({ score, needsMargin }: Apba, team: Team): boolean =>
  score[team] <= score[opponent(team)] || needsMargin[team];
