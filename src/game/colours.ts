import type { Team } from '../rules/index.ts';

/** For teams that have not chosen one. */
export const DEFAULT_COLOURS: Record<Team, string> = { home: '#c8322b', away: '#2563c9' };
