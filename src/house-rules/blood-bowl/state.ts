import { type MatchState, topicsOf } from '../aide.ts';
import { both, type PerTeam, type Team } from '../teams.ts';

export const FEATS = ['completion', 'casualty', 'interception', 'touchdown', 'mvp'] as const;
export type Feat = (typeof FEATS)[number];

export type Inducement = 'babe' | 'apothecary' | 'dirty-trick' | 'random-event' | 'magic-item' | 'reroll';

export type Injury = 'badly hurt' | 'seriously injured' | 'dead';

export interface Player {
  readonly team: Team;
  readonly name: string;
  /** Star Player Points before the match. */
  readonly startedWith: number;
  readonly feats: readonly { readonly feat: Feat; readonly points: number }[];
  readonly skills: readonly string[];
  readonly treated: boolean;
  /** Why he is off the pitch for the rest of the match. */
  readonly out?: Injury | 'sent off';
}

export type PlayerRef = Pick<Player, 'team' | 'name'>;

export interface Foul {
  readonly team: Team;
  readonly fouler?: string;
  /** The least that the two dice must show to break armour. */
  readonly needs: number;
  readonly broken: boolean;
  readonly rerolled: boolean;
  /** A casualty has been entered since, so it is too late for a reroll. */
  readonly casualtySince?: boolean;
  readonly sentOff: boolean;
}

export interface BloodBowl extends MatchState {
  readonly settings: {
    readonly points: Readonly<Record<Feat, number>>;
    readonly thresholds: readonly number[];
    readonly injuryDoubleSendsOff: boolean;
    readonly randomMvpBarred: boolean;
    readonly emptyFocusedDraw: 'all-active' | 'no-award';
  };
  readonly gate: number | null;
  /** In thousands of gold pieces. */
  readonly budget: PerTeam<number> | null;
  readonly basket: PerTeam<Readonly<Partial<Record<Inducement, number>>>>;
  readonly magicItems: PerTeam<number>;
  /** The active players, once a team's list is entered. Until then, those who have been mentioned. */
  readonly players: readonly Player[];
  readonly listed: PerTeam<boolean>;
  /** The latest foul, while its reroll or its injury roll may follow. */
  readonly foul: Foul | null;
  /** Who made the latest foul, until its casualty is entered. He earns that even if he is sent off (BB-40). */
  readonly fouler: PlayerRef | null;
  readonly sentOff: PerTeam<number>;
  /** Who is owed a result from the serious injury table, and who a skill. */
  readonly seriousInjuries: readonly PlayerRef[];
  readonly skillsDue: readonly (PlayerRef & { readonly roll?: readonly number[] })[];
  readonly result: PerTeam<number> | null;
  readonly mvps: PerTeam<readonly string[] | null>;
}

export const topic = topicsOf<BloodBowl>();

/** BB-43: the house rules give none, so these are the rulebook's until the coaches enter their own. */
export const ASSUMED_POINTS = { completion: 1, casualty: 2, interception: 2, touchdown: 3, mvp: 5 };

export const start = (names: PerTeam<string>): BloodBowl => ({
  names,
  settings: {
    points: ASSUMED_POINTS,
    thresholds: [6, 16, 31, 51, 76, 176],
    injuryDoubleSendsOff: true,
    randomMvpBarred: false,
    emptyFocusedDraw: 'all-active',
  },
  gate: null,
  budget: null,
  basket: both({}),
  magicItems: both(0),
  players: [],
  listed: both(false),
  foul: null,
  fouler: null,
  sentOff: both(0),
  seriousInjuries: [],
  skillsDue: [],
  result: null,
  mvps: both(null),
});
