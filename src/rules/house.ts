// Where a league's settings differ from the REFN rules, a ruling that they bear on cites the house rule first.
import type { RuleId, Ruling } from './ruling.ts';
import { SETTINGS } from './setting-list.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { GameState } from './state.ts';

type Bears = (ruling: Ruling, after: GameState) => boolean;

const citing =
  (...ids: RuleId[]): Bears =>
  ({ rules }) =>
    ids.some((id) => rules.includes(id));
const kickoff =
  (afterSafety: boolean): Bears =>
  ({ kind }, after) =>
    kind === 'next' && after.next === 'kickoff' && after.kickoff.afterSafety === afterSafety;
const touchback =
  (...ids: RuleId[]): Bears =>
  (ruling, after) =>
    ruling.kind === 'touchback' && citing(...ids)(ruling, after);

/** The settings that are only ever used by a house rule's own ruling, such as a lateral, cite it themselves. */
const BEARS_ON: Partial<Record<keyof Settings, Bears>> = {
  passAttempts: citing('PASS-1', 'PASS-14'),
  fieldGoalAttempts: citing('FG-3', 'FG-11'),
  kickoffSpot: kickoff(false),
  safetyKickSpot: kickoff(true),
  majorTouchbackSpot: touchback('KO-13'),
  minorTouchbackSpot: touchback('KO-14'),
  puntTouchbackSpot: touchback('PUNT-8', 'PUNT-9', 'PUNT-10'),
  try1Points: citing('PAT-1'),
  try1Yards: citing('PAT-1'),
  try2Points: citing('PAT-2'),
  try2Yards: citing('PAT-2'),
  try3Points: citing('PAT-3'),
  try3Yards: citing('PAT-3'),
  offsideYards: citing('PEN-3', 'PEN-4'),
  ineligibleYards: citing('PEN-7'),
  roughingYards: (ruling, after) => ruling.kind === 'penalty' && citing('PEN-8')(ruling, after),
};
const KEYS = Object.keys(BEARS_ON) as (keyof Settings)[];

/** Asked after every event, of settings that never change. */
const differingIn = new WeakMap<Settings, (keyof Settings)[]>();

export function withHouseRules(rulings: readonly Ruling[], after: GameState): readonly Ruling[] {
  const { settings } = after;
  const differing = differingIn.get(settings) ?? KEYS.filter((key) => settings[key] !== DEFAULT_SETTINGS[key]);
  differingIn.set(settings, differing);
  if (differing.length === 0) return rulings;
  return rulings.map((ruling) => {
    const house = differing.flatMap((key) => (BEARS_ON[key]!(ruling, after) ? SETTINGS[key].rule : []));
    return house.length === 0 ? ruling : { ...ruling, rules: [...new Set([...house, ...ruling.rules])] };
  });
}
