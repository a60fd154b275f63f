import type { Point } from '../../calibration/units.ts';
import type { BallEnd, EventOf, KickHit } from '../../rules/index.ts';
import type { Verdict } from '../call.ts';
import type { Figure } from '../figure.ts';
import type { KickEnding } from './ending.ts';

/** What one explanation of a kick comes to, with every close margin taken one way. */
export interface KickReading extends Pick<EventOf<'kick'>, 'seconds'> {
  readonly call: Verdict;
  /** The answer to offer the table. Two readings with the same label and figure agree. */
  readonly label: string;
  readonly seen: string;
  readonly time: number;
  /** When the ball went out of play, if that matters too and came later. */
  readonly endTime?: number;
  readonly path: KickHit[];
  readonly end?: BallEnd;
  readonly at?: Point;
  /** The figure whose touch decided it. */
  readonly figure?: Figure;
  /** Who blocked it, which does not change the ruling. */
  readonly blocker?: Figure;
  readonly hitThePosts?: boolean;
  /** It rests on an ending that was not seen. */
  readonly guessed?: boolean;
}

/** The part of a reading that an ending gives. */
export const endedBy = ({
  how,
  time,
  at,
  end,
}: KickEnding): Pick<KickReading, 'time' | 'endTime' | 'at' | 'end' | 'guessed'> => ({
  time,
  endTime: time,
  at,
  end,
  guessed: how === 'lost',
});

/** For a label: "in the field", "on the goal line". */
export function zoneText({ at, out }: BallEnd): string {
  if (at.zone === 'end-zone')
    return `${out ? 'out of bounds from' : 'in'} the ${at.goal === 'own' ? "kickers' " : ''}end zone`;
  return out ? 'out of bounds' : at.zone === 'stripe' ? 'on the goal line' : 'in the field';
}
