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
  /** The ball is still in motion, so there is no call unless a hit has settled it beyond doubt. */
  readonly isEarly?: boolean;
}

export interface Throw {
  readonly sighting: Sighting;
  readonly table: Rig;
  readonly figures: readonly Figure[];
  readonly props: readonly Prop[] | undefined;
  readonly flights: readonly Flight[];
  readonly accounts: readonly ThrowAccount[];
}
