// From the accounts of a play to what goes in the log: a call where they agree, and a question where they part.
import { type GameState, yardLine } from '../../rules/index.ts';
import type { Entered } from '../report.ts';
import type { Account } from './accounts.ts';
import type { Step } from './step.ts';
import { entriesFor } from './step-entries.ts';

/** An account that costs this much more than the best is ruled out: the odds are some 12 to 1 against it. */
const RULED_OUT = 2.5;
/** Players cannot mark a smaller difference, so it is not worth a question. */
const SAME_SPOT_YARDS = 0.7;

/** `waits`: somebody is there to answer, and play has not gone on, so a question in the last step can be left open. */
export function entriesOf(accounts: readonly Account[], { waits }: { waits: boolean }): Entered[] {
  const best = accounts[0]!;
  const rivals = accounts.filter(({ cost }) => cost - best.cost < RULED_OUT);
  const last = best.steps.findLastIndex(({ answer, call }) => answer.events.length > 0 || call);
  const guess = best.steps.findLastIndex(({ guessedAmong }) => guessedAmong);
  const deferred: Step[] = [];
  return best.steps.flatMap((step, place) => {
    const sharing = rivals.filter(({ steps }) =>
      steps.slice(0, place).every((each, i) => isSame(each, best.steps[i]!)),
    );
    const parting = sharing.filter((rival) => !isSame(rival.steps[place]!, step));
    // A doubt that makes no difference, with the line-up bearing the result out, is nobody's concern.
    const others = parting.filter((rival) => !(best.isBorneOut && endsAlike(rival.state, best.state)));
    const steps = others
      .map((rival) => rival.steps[place]!)
      .filter((rival) => rival.answer.events.length + step.answer.events.length > 0);
    // Where nothing happened by this account, the rivals' answers wait for the question that is to be asked anyway.
    if (place < guess && step.answer.events.length === 0 && !step.guessedAmong) deferred.push(...steps.splice(0));
    if (place === guess) steps.push(...deferred.filter(({ answer }) => answer.events[0]?.type === 'run'));
    return entriesFor(step, {
      rivals: steps,
      isBorneOut: best.isBorneOut === true,
      assumed: !waits || place < last || place === 0,
    });
  });
}

const isSame = (a: Step, b: Step): boolean =>
  a.answer.label === b.answer.label && JSON.stringify(a.answer.events) === JSON.stringify(b.answer.events);

function endsAlike(a: GameState, b: GameState): boolean {
  const keys = ['next', 'possession', 'down'] as const;
  const spotOf = ({ play, ballOn }: GameState): number =>
    play && 'at' in play.stage && play.stage.at ? yardLine(play.stage.at) : ballOn;
  const isSameScore = a.score.home === b.score.home && a.score.away === b.score.away;
  return isSameScore && keys.every((key) => a[key] === b[key]) && Math.abs(spotOf(a) - spotOf(b)) <= SAME_SPOT_YARDS;
}
