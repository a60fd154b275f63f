import type { Point } from '../calibration/units.ts';
import type { Role, Side } from './figure.ts';

/** What a person can tell the referee. Figures are named by their ids in the last `figures` report. */
export type Tap =
  /** Who has the ball, or had it on the run just over. */
  | { readonly carrier: number }
  /** The role `spare` takes a figure out of the play. */
  | { readonly figure: number; readonly side: Side; readonly role: Role }
  /** The teams were taken the wrong way round. */
  | { readonly swapTeams: true }
  /** What the ball just seen was, where nobody had declared it. */
  | { readonly ball: 'pass' | 'punt' | 'field-goal' }
  /** The teams are set, whatever it looks like. */
  | { readonly set: true }
  /** The ball has come off the carrier: find where it lies, once the board is off and hands are clear. */
  | { readonly fumble: true };

/** What the program that keeps the game tells the referee. */
export type Notice =
  /** At this table only the Set key arms the referee, or no longer. */
  | { readonly setKey: boolean }
  /** A person has entered a result. Whatever the camera shows up to this time is that play, and must not count twice. */
  | { readonly enteredUntil: number };

/** What people have said of one play. It outranks whatever the referee would infer. */
export interface Told {
  readonly roles: readonly { readonly id: number; readonly side: Side; readonly role: Role }[];
  /** The carrier's id, for each run of the board in the play, counted from 0. */
  readonly carriers: Readonly<Record<number, number>>;
  /** Where the first carrier starts, for whoever cannot know his id. */
  readonly carrierAt?: Point;
  readonly swapped?: boolean;
  readonly ball?: 'pass' | 'punt' | 'field-goal';
  readonly set?: boolean;
  /** The game's state is beyond question, and the figures stand for its next play however they look. */
  readonly asGiven?: boolean;
}

export const NOTHING_TOLD: Told = { roles: [], carriers: {} };

export function withTap(told: Told, tap: Tap | Notice, run: number): Told {
  if ('carrier' in tap) return { ...told, carriers: { ...told.carriers, [run]: tap.carrier } };
  if ('figure' in tap) return { ...told, roles: [...told.roles, { id: tap.figure, side: tap.side, role: tap.role }] };
  if ('swapTeams' in tap) return { ...told, swapped: !told.swapped, roles: [] };
  if ('ball' in tap) return { ...told, ball: tap.ball };
  return 'set' in tap ? { ...told, set: true } : told;
}
