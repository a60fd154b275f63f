import type { Rig } from '../../calibration/table.ts';
import type { Flight } from '../../flight/flight.ts';
import type { Prop } from '../../observations/observation.ts';
import type { Sighting } from '../../observations/sighting.ts';
import type { GameState } from '../../rules/index.ts';
import type { Figure } from '../figure.ts';
import type { ThrowAccount } from './accounts.ts';

export interface PassSetting {
  readonly table: Rig;
  /** As they stood when the ball was thrown. */
  readonly figures: readonly Figure[];
  readonly props?: readonly Prop[] | undefined;
  readonly state: GameState;
  /** The ball is still in motion, so there is no call unless the rest of its path can change nothing. */
  readonly isEarly?: boolean;
}

export interface Throw {
  readonly sighting: Sighting;
  /** The ball was seen to stop, or to slow down too far from any receiver to reach him. */
  readonly hasEnded: boolean;
  readonly table: Rig;
  readonly figures: readonly Figure[];
  readonly props: readonly Prop[] | undefined;
  readonly flights: readonly Flight[];
  readonly accounts: readonly ThrowAccount[];
}
