import type { Team } from './field.ts';
import type { GameState } from './state.ts';

export type Section =
  'BASE' | 'KO' | 'ON' | 'PAT' | 'FUM' | 'PUNT' | 'GL' | 'BND' | 'PASS' | 'FG' | 'PEN' | 'OT' | 'HOUSE';
export type RuleId = `${Section}-${number}`;

/** What a ruling is about, for whoever keeps statistics. The comments say whose `team` it names. */
export type RulingKind =
  /** One throw or field-goal kick that leaves the play open or ends it with the next ruling: the offense. */
  | 'miss'
  | 'complete'
  | 'incomplete'
  /** The team that took the ball. */
  | 'interception'
  /** A carry that is over, with the `yards` gained from the line, or from where a return began: the carrier's team. */
  | 'run'
  | 'sack'
  | 'reception'
  | 'return'
  /** The kicking team. A kickoff or punt has its `yards` where it was measured, a field goal its length. */
  | 'kickoff'
  | 'punt'
  | 'blocked'
  | 'field-goal-missed'
  /** The team that scored, with the `points`. */
  | 'touchdown'
  | 'field-goal'
  | 'safety'
  | 'try-good'
  /** The team that tried. */
  | 'try-failed'
  /** The team that lost the ball. */
  | 'fumble'
  | 'turnover-on-downs'
  /** The team that gets the ball. */
  | 'recovery'
  | 'touchback'
  /** The offender, with the `yards` marked off. */
  | 'penalty'
  /** The play under way, or just over, no longer counts. */
  | 'erased'
  /** The offense kept the ball and earned a new series. */
  | 'first-down'
  /** What is due next: the team that snaps, kicks or chooses. */
  | 'next'
  | 'timeout'
  | 'quarter'
  | 'final'
  /** A toss, a choice, a declaration or a remark. */
  | 'notice';

export interface Ruling {
  readonly kind: RulingKind;
  /** What a referee would say: whole sentences, without the ids. */
  readonly text: string;
  /** The deciding rule comes first. */
  readonly rules: readonly RuleId[];
  readonly team?: Team;
  readonly yards?: number;
  readonly points?: number;
}

export interface Accepted {
  readonly ok: true;
  readonly state: GameState;
  /** In the order they are announced. The first is the call on the event itself. */
  readonly rulings: readonly Ruling[];
}

/** BASE-33: the event is not allowed now, and the game stays as it was. */
export interface Refused {
  readonly ok: false;
  readonly reason: string;
  readonly rules: readonly RuleId[];
}

export type Outcome = Accepted | Refused;

export const ruling = (
  kind: RulingKind,
  text: string,
  rules: readonly RuleId[],
  facts: Pick<Ruling, 'team' | 'yards' | 'points'> = {},
): Ruling => ({ kind, text, rules, ...facts });

export const accept = (state: GameState, ...rulings: Ruling[]): Accepted => ({ ok: true, state, rulings });

export const refuse = (reason: string, ...rules: RuleId[]): Refused => ({
  ok: false,
  reason,
  rules: rules.length > 0 ? rules : ['BASE-33'],
});

/** Announces a ruling, and then what follows from it. */
export const announce = <Then extends Outcome>(first: Ruling, then: Then): Then =>
  then.ok ? { ...then, rulings: [first, ...then.rulings] } : then;

/** A sentence with its rules: "Attempt 2: interception (PASS-2)." */
export const cite = (text: string, rules: readonly RuleId[]): string =>
  `${text.replace(/\.$/, '')} (${rules.join(', ')}).`;
