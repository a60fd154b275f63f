import { board, elapse, keptRunning, timeout, wait } from './clock.ts';
import type { GameEvent } from './events.ts';
import { foul, noPlay } from './fouls/foul.ts';
import { withHouseRules } from './house.ts';
import { fieldGoal, fieldGoalMissed } from './kicks/field-goal.ts';
import type { Kick } from './kicks/kick.ts';
import { conventionalKickoff } from './kicks/kickoff.ts';
import { onsideKick, reach } from './kicks/onside.ts';
import { punt } from './kicks/punt.ts';
import { inPlay, outOfTurn, snap } from './play.ts';
import { type Outcome, refuse } from './ruling.ts';
import { fumble } from './scrimmage/fumble.ts';
import { lateral } from './scrimmage/lateral.ts';
import { incomplete, throwPass } from './scrimmage/pass.ts';
import { noReturn, run } from './scrimmage/run.ts';
import { awaited, type GameState } from './state.ts';
import { concede, declare } from './table/declare.ts';
import { endPeriod } from './table/ending.ts';
import { finalScore, forfeit } from './table/result.ts';
import { setScoreboard } from './table/scoreboard.ts';
import { moveBall, setSituation } from './table/situation.ts';
import { chooseEnds, elect, toss } from './table/toss.ts';

/**
 * Rules on one event. It is pure: the state given is never changed, and the clock and the coin arrive as events.
 * An event from outside the program should pass `eventSchema` first.
 */
export function apply(state: GameState, event: GameEvent): Outcome {
  const outcome = ruleOn(state, event);
  if (!outcome.ok) return outcome;
  const after = keptRunning(state, event, outcome.state);
  return { ok: true, state: after, rulings: withHouseRules(outcome.rulings, after) };
}

function ruleOn(state: GameState, event: GameEvent): Outcome {
  switch (event.type) {
    case 'toss':
      return toss(state, event);
    case 'elect':
      return elect(state, event);
    case 'ends':
      return chooseEnds(state, event);
    case 'declare':
      return declare(state, event);
    case 'board':
      return board(state, event);
    case 'wait':
      return wait(state, event);
    case 'run':
      return run(state, event);
    case 'throw':
      return throwPass(state, event);
    case 'kick':
      return { kickoff, punt, 'field-goal': fieldGoal }[event.kind](state, event);
    case 'fumble':
      return fumble(state, event);
    case 'lateral':
      return lateral(state, event);
    case 'reach':
      return reach(state, event);
    case 'give-up':
      return giveUp(state);
    case 'no-return':
      return noReturn(state);
    case 'foul':
      return foul(state, event);
    case 'timeout':
      return timeout(state, event);
    case 'concede':
      return concede(state);
    case 'no-play':
      return noPlay(state);
    case 'spot':
      return moveBall(state, event);
    case 'situation':
      return setSituation(state, event);
    case 'end':
      return endPeriod(state, event);
    case 'forfeit':
      return forfeit(state, event);
    case 'result':
      return finalScore(state, event);
    case 'scoreboard':
      return setScoreboard(state, event);
  }
}

/** ON-1, ON-2: a kick is onside only if it was announced. KO-19, ON-6: either kind gets one attempt. */
function kickoff(state: GameState, kick: Kick): Outcome {
  if (state.next === 'last-chance') return refuse('No kick is allowed with no time left.', 'ON-19');
  if (state.next === 'kickoff' && awaited(state) !== 'kickoff') return refuse('A kickoff gets one attempt.', 'KO-19');
  if (awaited(state) !== 'kickoff') return outOfTurn(state, 'A kickoff');
  return state.declared === 'onside'
    ? onsideKick(elapse(snap(state), kick.seconds ?? 0), kick)
    : conventionalKickoff(snap(state), kick);
}

function giveUp(state: GameState): Outcome {
  const why = 'The other attempts are given up';
  if (inPlay(state) && state.play.stage.is === 'pass') return incomplete(state, why);
  if (inPlay(state) && state.play.stage.is === 'field-goal') return fieldGoalMissed(state, why, 'FG-11');
  return outOfTurn(state, 'Giving up attempts', 'PASS-14');
}
