// What the players decide or call for themselves.

import type { Declaration, GameEvent } from '../events.ts';
import { opposite, TEAMS, type Team } from '../field.ts';
import type { Settings } from '../settings.ts';
import type { TryValue } from '../state.ts';
import { awaited, type GameState } from '../state.ts';
import { pointsOfTry, triesOffered } from '../tries.ts';
import { type Blank, ball, type Choice, lastPlace, offer } from './choice.ts';

/** Tries that are worth the same are told apart by their spots. */
function tryLabel(settings: Settings, value: TryValue): string {
  const points = pointsOfTry(settings, value);
  const alike = triesOffered(settings).filter((other) => pointsOfTry(settings, other) === points);
  return `Try for ${points}${alike.length > 1 ? ` from the ${settings[`try${value}Yards`]}` : ''}`;
}

export function decisions(state: GameState): Choice[] {
  const { names, possession, settings } = state;
  const at = lastPlace(state);
  const stage = state.play?.stage;
  const decision = (id: string, label: string, event: GameEvent, ...blanks: Blank[]) =>
    offer('decision', id, label, event, ...blanks);
  const declare = (play: Declaration, label: string) =>
    offer(state.next === 'try' || state.next === 'last-chance' ? 'decision' : 'declare', `declare-${play}`, label, {
      type: 'declare',
      play,
    });
  return [
    ...TEAMS.map((winner) => decision(`toss-${winner}`, `${names[winner]} wins the toss`, { type: 'toss', winner })),
    decision('receive', 'Receive', { type: 'elect', to: 'receive' }),
    decision('kick', 'Kick', { type: 'elect', to: 'kick' }),
    decision('defer', 'Defer', { type: 'elect', to: 'defer' }),
    decision('go-first', 'Go first', { type: 'elect', to: 'go-first' }),
    decision('go-second', 'Go second', { type: 'elect', to: 'go-second' }),
    ...(['left', 'right'] as const).map((end) =>
      decision(`attack-${end}`, `${names[possession]} attacks the ${end} end`, {
        type: 'ends',
        homeAttacks: possession === 'home' ? end : opposite(end),
      }),
    ),
    ...TEAMS.map((team) =>
      decision(
        `reach-${team}`,
        `${names[team]} reaches the ball`,
        { type: 'reach', team, at },
        ball('Reached', at, ['at']),
      ),
    ),
    declare('try-kick', `Kick for ${settings.kickedTryPoints}`),
    ...triesOffered(settings).map((value) => declare(`try-${value}`, tryLabel(settings, value))),
    declare('onside', 'Onside kick'),
    declare('fourth-and-15', 'Fourth-and-15'),
    declare('punt', 'Punt'),
    declare('field-goal', 'Field goal'),
    decision('concede', 'End the game', { type: 'concede' }),
    decision('give-up', 'Give up the other attempts', { type: 'give-up' }),
    decision(
      'no-return',
      stage?.is === 'return' && stage.of === 'punt' ? 'Take the ball there' : 'Take the touchback',
      { type: 'no-return' },
    ),
  ];
}

export function stoppages(state: GameState): Choice[] {
  const { names, ballOn } = state;
  const other = (play: 'this' | 'last', when: string, team: Team, costsDown: boolean) => {
    const offense = (play === 'last' ? state.lastPlay?.snap : state)?.possession;
    const cost = team === offense ? ', with loss of down' : ', with a first down';
    return offer(
      'foul',
      `other-${team}${costsDown ? '-down' : ''}-${play}`,
      `Other foul by ${names[team]}${when}${costsDown ? cost : ''}`,
      { type: 'foul', play, other: { team, yards: 10, ...(costsDown && { costsDown }) } },
      { kind: 'yards', label: 'Yards', initial: 10, paths: [['other', 'yards']] },
    );
  };
  const fouls = (play: 'this' | 'last', when: string) => [
    ...TEAMS.map((team) =>
      offer('foul', `offside-${team}-${play}`, `${names[team]} offside${when}`, { type: 'foul', play, offside: team }),
    ),
    offer('foul', `offside-both-${play}`, `Both offside${when}`, { type: 'foul', play, offside: 'both' }),
    offer('foul', `no-ball-${play}`, `No ball on the field${when}`, { type: 'foul', play, noBall: true }),
    ...(state.settings.otherPenalties
      ? TEAMS.flatMap((team) => [other(play, when, team, false), other(play, when, team, true)])
      : []),
  ];
  const seconds = (type: 'board' | 'wait', label: string) =>
    offer(
      'clock',
      type,
      label,
      { type, seconds: 5 },
      { kind: 'seconds', label: 'Seconds', initial: 5, paths: [['seconds']] },
    );
  const timed =
    state.settings.timing === 'timed' &&
    state.clock > 0 &&
    (awaited(state) !== 'kickoff' || state.declared === 'onside');
  return [
    ...fouls('this', ''),
    ...fouls('last', ' on the last play'),
    ...(timed ? [seconds('board', 'The board ran')] : []),
    ...(state.clockRunning ? [seconds('wait', 'The clock ran')] : []),
    ...TEAMS.map((team) => offer('clock', `timeout-${team}`, `Timeout, ${names[team]}`, { type: 'timeout', team })),
    offer('table', 'no-play', 'Call off the play', { type: 'no-play' }),
    offer(
      'table',
      'spot',
      'Move the ball',
      { type: 'spot', ballOn },
      { kind: 'yard-line', label: 'Ball on', initial: ballOn, paths: [['ballOn']] },
    ),
  ];
}
