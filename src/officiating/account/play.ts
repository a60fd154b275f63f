import type { Rig } from '../../calibration/table.ts';
import type { Instant, ObservationOf, Piece, Prop } from '../../observations/observation.ts';
import type { RestingBall, Sighting } from '../../observations/sighting.ts';
import { type Direction, type GameState, opposite } from '../../rules/index.ts';
import type { Told } from '../tap.ts';
import type { Casting } from '../teams/cast.ts';
import type { LineUp } from '../teams/line-up.ts';
import type { Step } from './step.ts';

/** The board ran. `pieces` are as it found them. */
export interface RunEpisode {
  readonly is: 'run';
  readonly from: Instant;
  readonly pieces: readonly Piece[];
  readonly motions: readonly ObservationOf<'motion'>[];
  /** Unset while the board is still on. */
  readonly until?: Instant;
  /** The picture ended, or the board was not seen to stop. */
  readonly isCutShort?: boolean;
}

/** A ball was in motion among `pieces`. */
export interface BallEpisode extends Pick<ObservationOf<'ball'>, 'sighting' | 'hand'> {
  readonly is: 'ball';
  /** The first part of `sighting`, if it was ruled on as a throw while the ball was in motion. */
  readonly early?: Sighting;
  readonly props?: readonly Prop[];
  readonly from: Instant;
  readonly pieces: readonly Piece[];
}

/** A person said that the carrier had lost the ball, and these lay among `pieces`. */
export interface FumbleEpisode {
  readonly is: 'fumble';
  readonly from: Instant;
  readonly pieces: readonly Piece[];
  readonly balls: readonly RestingBall[];
}

/** A hand was aimed among `pieces`, and no ball was seen. */
export interface AimEpisode {
  readonly is: 'aim';
  readonly from: Instant;
  readonly pieces: readonly Piece[];
}

export type Episode = RunEpisode | BallEpisode | AimEpisode | FumbleEpisode;

/** All that was seen and said of one play, with nothing yet made of it. */
export interface SeenPlay {
  readonly rig: Rig;
  /** The game before the first of the episodes. */
  readonly state: GameState;
  /** The game at the snap, which `state` is too unless a person has stepped in since. */
  readonly atStart: GameState;
  readonly lineUp: LineUp;
  /** The end that the offense attacks, unless a person has `swapped` the teams. */
  readonly toward: Direction;
  /** A person has ended the play. */
  readonly isOver?: boolean;
  /** The last step to name a carrier, from before a person stepped in. */
  readonly held?: Step;
  /** As they stood at the snap. Unset once a person has ruled on part of the play. */
  readonly atSnap?: readonly Piece[];
  readonly episodes: readonly Episode[];
  readonly told: Told;
}

export const castingFor = (lineUp: LineUp, toward: Direction, told: Told, { field }: Rig): Casting => ({
  formation: lineUp.readings[toward],
  present: new Set(lineUp.pieces.map(({ id }) => id)),
  told,
  field,
});

export const castingOf = ({ lineUp, toward, told, rig }: SeenPlay): Casting =>
  castingFor(lineUp, told.swapped ? opposite(toward) : toward, told, rig);

/** Something happened to the ball or the figures that has to be accounted for. */
export const isEventful = (episode: Episode): boolean =>
  episode.is !== 'aim' && (episode.is !== 'ball' || episode.hand !== 'sweeping');
