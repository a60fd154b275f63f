// Changing who plays a game, and under which settings. Only what is named changes.
import type { Team } from '../rules/index.ts';
import type { Game } from './game.ts';
import type { SetupInput } from './log-format.ts';
import { checkNames, type Teams } from './teams.ts';

export function changeTeam(game: Game, team: Team, changes: Partial<Teams[Team]>): void {
  const teams = { ...game.setup.teams, [team]: { ...game.setup.teams[team], ...changes } };
  if (changes.name !== undefined) checkNames(teams);
  game.update({ teams });
}

interface Given {
  readonly names?: Partial<Record<Team, string>>;
  readonly settings?: SetupInput['settings'];
  /** What the league calls those settings. */
  readonly rules?: string;
}

/** A person's word on the set-up, which also stands in for one that was lost. */
export function giveSetup(
  game: Game,
  { names, settings = game.setup.settings, rules = game.setup.rules }: Given,
): void {
  const { home, away } = game.setup.teams;
  const teams = {
    home: { ...home, name: names?.home ?? home.name },
    away: { ...away, name: names?.away ?? away.name },
  };
  checkNames(teams);
  game.update({ teams, settings, rules, lost: undefined });
}
