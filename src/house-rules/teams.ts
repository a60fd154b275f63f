export const TEAMS = ['home', 'away'] as const;
export type Team = (typeof TEAMS)[number];
export type PerTeam<Value> = Readonly<Record<Team, Value>>;

export const opponent = (team: Team): Team => (team === 'home' ? 'away' : 'home');
export const both = <Value>(value: Value): PerTeam<Value> => ({ home: value, away: value });
export const withTeam = <Value>(values: PerTeam<Value>, team: Team, value: Value): PerTeam<Value> => ({
  ...values,
  [team]: value,
});
