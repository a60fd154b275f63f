// What the three kinds of kick have in common: reading a path, and a ball left loose behind the line.
import type { BallEnd, EventOf, KickHit } from '../events.ts';
import { FIELD_LENGTH, isEndZone, opponent, type Place, tidy, yardLine } from '../field.ts';
import { advance, type InPlay, outOfTurn, spotFor } from '../play.ts';
import { type Accepted, accept, announce, type Refused, type RuleId, refuse, ruling } from '../ruling.ts';
import { safety } from '../scoring.ts';
import { takeOver, touchback } from '../series.ts';
import { awaited, type GameState } from '../state.ts';
import { atText } from '../words.ts';

export type Kick = EventOf<'kick'>;
export type Contact = Extract<KickHit, { at: Place }>;

/** PUNT-13, FG-12: how far past the line a defender can be and still block. */
const BLOCK_REACH = 5;

export const isContact = (hit: KickHit): hit is Contact => 'at' in hit;
export const isFigure = (hit: KickHit): hit is Contact => hit.hit === 'teammate' || hit.hit === 'opponent';

/** Whether the whole ball had passed the receivers' stripe by this point of its path. The posts stand beyond it. */
export const pastGoalLine = (hit: KickHit): boolean => !isContact(hit) || isEndZone(hit.at, 'far');

/** The part of a path before the ball first touches the surface. */
export function onTheFly(path: readonly KickHit[]): readonly KickHit[] {
  const landing = path.findIndex(({ hit }) => hit === 'ground');
  return landing < 0 ? path : path.slice(0, landing);
}

/** PUNT-13, FG-12. A ball that has already reached the goal line or the posts can no longer be blocked. */
export function isBlocked(state: GameState, path: readonly KickHit[]): boolean {
  const blocks = ({ hit, at }: Contact) => tidy(yardLine(at) - state.ballOn) <= (hit === 'opponent' ? BLOCK_REACH : 0);
  const first = onTheFly(path).find((hit) => !isContact(hit) || blocks(hit));
  return first !== undefined && isContact(first);
}

export const endNeeded = (rule: RuleId): Refused => refuse('Say where the ball stopped or went out of bounds.', rule);

/** Refuses a punt or a first field-goal kick that the game does not allow now. */
export function refuseScrimmageKick(state: GameState, what: string): Refused | undefined {
  if (state.next === 'try') return refuse('A try is a run or a pass, never a kick.', 'PAT-7');
  if (state.next === 'last-chance' || (state.next === 'down' && state.lastChanceTaken))
    return refuse('No kick is allowed on the last play with no time left.', 'ON-19');
  if (awaited(state) !== 'snap') return outOfTurn(state, what);
  const stage = state.play?.stage;
  if (stage?.is === 'scrimmage' && stage.at && yardLine(stage.at) > state.ballOn)
    return refuse('The carrier is past the line, so he cannot kick.');
  return undefined;
}

/** PUNT-5 to PUNT-8, PUNT-12, FG-7: a kick that nobody may return is the receivers', except in the kickers' end zone. */
export function deadKick(state: InPlay, { at, out }: BallEnd, ...rules: RuleId[]): Accepted {
  const team = opponent(state.possession);
  const spot = state.settings.puntTouchbackSpot;
  if (out && yardLine(at) > FIELD_LENGTH - spot)
    return touchback(state, team, spot, `Out of bounds inside the ${spot}: major touchback`, 'PUNT-8', 'PUNT-12');
  if (!isEndZone(at, 'own')) {
    const text = `${out ? 'Out of bounds' : 'Dead'} ${atText(state, at)}.`;
    const call = ruling('recovery', text, out ? ['PUNT-12', 'BND-5'] : rules, { team });
    return announce(call, takeOver(state, team, spotFor(state, team, at)));
  }
  if (out) return safety(state, state.possession, 'PUNT-12');
  const call = ruling('notice', `The ball is loose ${atText(state, at)}. Toss for it.`, ['PUNT-7', 'PUNT-18']);
  return accept(advance(state, { is: 'toss', of: 'kick', at, returning: false }), call);
}
