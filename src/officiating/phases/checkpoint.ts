// The teams as they stand between plays.
import type { GameState } from '../../rules/index.ts';
import { betweenPlays } from '../../rules/sequence.ts';
import { type Bridge, bridgeTo, type Checkpoint } from '../account/bridge.ts';
import { isSet, type LineUp, readLineUp } from '../teams/line-up.ts';
import type { SetUp } from './phase.ts';
import type { Surroundings } from './surroundings.ts';

/** The teams as they stand, if the referee may take them for set. */
export function checkpointOf(game: GameState, { told }: SetUp, around: Surroundings): Checkpoint | undefined {
  const lineUp = lineUpOf(game, told, around);
  const isReady = told.set ? around.pieces.length > 0 || told.asGiven : isSet(lineUp) && !around.needsSetKey;
  return isReady ? { lineUp, field: around.rig.field, kits: around.kits } : undefined;
}

export function lineUpOf({ settings }: GameState, told: SetUp['told'], { pieces, rig }: Surroundings): LineUp {
  const spares = told.roles.filter(({ role }) => role === 'spare').map(({ id }) => id);
  return readLineUp(pieces, rig.field, settings, { spares, keepsAll: told.asGiven });
}

/** How the game gets to the teams. When a person vouches for a line-up that cannot be read, it stays as it is. */
export function bridgeOf(game: GameState, { told }: SetUp, checkpoint: Checkpoint): Bridge {
  const state = betweenPlays(game);
  return told.asGiven || !isSet(checkpoint.lineUp) ? { cost: 0, steps: [], state } : bridgeTo(state, checkpoint);
}
