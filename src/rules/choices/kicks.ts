import type { EventOf, KickHit } from '../events.ts';
import { inField, opponent, type Place } from '../field.ts';
import { awaited, type GameState } from '../state.ts';
import { ahead, type Blank, ball, base, type Choice, offer } from './choice.ts';

/** The ways a kick of one kind can go: settled by its path, or by where the ball ended after that path. */
function kicksOf(kind: EventOf<'kick'>['kind']) {
  const settled = (id: string, label: string, path: KickHit[], ...blanks: Blank[]) =>
    offer('kick', id, label, { type: 'kick', kind, path }, ...blanks);
  const ending = (id: string, label: string, path: KickHit[], at: Place, out = false) =>
    offer(
      'kick',
      id,
      label,
      { type: 'kick', kind, path, end: out ? { at, out } : { at } },
      ball(out ? 'Went out' : 'Stopped', at, ['end', 'at']),
    );
  const touching = (id: string, label: string, hit: 'teammate' | 'opponent', landing: Place, at: Place) =>
    settled(
      id,
      label,
      [
        { hit: 'ground', at: landing },
        { hit, at },
      ],
      base('Touched', at, ['path', 1, 'at']),
    );
  return { settled, ending, touching };
}

export function kickoffs(state: GameState): Choice[] {
  const { settled, ending, touching } = kicksOf('kickoff');
  const deep: KickHit = { hit: 'ground', at: inField(90) };
  const [near, ten] = [ahead(state, 1), ahead(state, 10)];
  const touchbacks = [
    settled('major-touchback', 'Over the goal line on the fly', [{ hit: 'goal-line' }]),
    settled('minor-touchback', 'Bounced over the goal line', [deep, { hit: 'goal-line' }]),
  ];
  if (state.declared === 'onside')
    return [
      touching('onside-receivers', `Touched ${state.names[opponent(state.possession)]} first`, 'opponent', near, ten),
      touching('onside-kickers', `Touched ${state.names[state.possession]} first`, 'teammate', near, ten),
      ending('onside-untouched', 'Stopped untouched', [{ hit: 'ground', at: near }], ten),
      ending('onside-out', 'Out of bounds', [{ hit: 'ground', at: near }], ten, true),
      ...touchbacks,
    ];
  return [
    ending('returnable', 'Passed the 20 and stopped in bounds', [deep], inField(90)),
    ...touchbacks,
    settled('kickoff-short', 'Short of the 20', [{ hit: 'ground', at: inField(75) }]),
    ending('kickoff-out', 'Out of bounds', [], inField(85), true),
  ];
}

/** A kick from scrimmage is offered once it has been declared, which keeps the list for an ordinary down short. */
export function scrimmageKicks(state: GameState): Choice[] {
  const kind = awaited(state) === 'another-field-goal' ? 'field-goal' : state.declared;
  if (kind !== 'punt' && kind !== 'field-goal') return [];
  const { settled, ending, touching } = kicksOf(kind);
  const [block, behind, far]: [KickHit[], Place, Place] = [
    [{ hit: 'opponent', at: inField(state.ballOn) }],
    ahead(state, -8),
    ahead(state, 40),
  ];
  const blocks = [
    ending(`${kind}-blocked`, 'Blocked', block, behind),
    ending(`${kind}-blocked-out`, 'Blocked out of bounds', block, behind, true),
  ];
  if (kind === 'punt')
    return [
      ending('punt-dead', 'Stopped untouched', [], far),
      touching('punt-returnable', 'Touched a returner', 'opponent', ahead(state, 10), far),
      settled('punt-touchback', 'Over the goal line', [{ hit: 'goal-line' }]),
      ending('punt-out', 'Out of bounds', [], far, true),
      ...blocks,
    ];
  return [
    settled('field-goal-good', 'Good', [{ hit: 'through' }]),
    settled('field-goal-wide', 'Wide or short', []),
    settled('field-goal-frame', 'Rebounded off the U', [{ hit: 'frame' }]),
    settled('field-goal-support', 'Hit the support', [{ hit: 'support' }]),
    ...blocks,
  ];
}
