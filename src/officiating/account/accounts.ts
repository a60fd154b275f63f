// Lists the accounts of a play that the rules allow, and weighs each by what was seen and by where it leads.
import type { GameState } from '../../rules/index.ts';
import { half } from '../../rules/period.ts';
import { aimSteps } from './aim-steps.ts';
import { ballSteps } from './ball-steps.ts';
import { bridgeTo, type Checkpoint } from './bridge.ts';
import type { StepContext } from './context.ts';
import { endingSteps } from './ending-steps.ts';
import { fumbleSteps } from './fumble-steps.ts';
import type { Episode, SeenPlay } from './play.ts';
import { runSteps } from './run-steps.ts';
import { snapSteps } from './snap-steps.ts';
import { after, COST, eventsIn, passOver, type Step } from './step.ts';

export interface Account {
  readonly steps: readonly Step[];
  readonly cost: number;
  readonly state: GameState;
  readonly isOver: boolean;
  /** The next line-up stands where it leads. */
  readonly isBorneOut?: boolean;
}

/** What has come after the play: nothing yet, the end of the frames, or the next line-up. */
export type Sequel = 'nothing' | 'end' | Checkpoint;

/** Only so many accounts are carried from one episode to the next. */
const KEPT = 40;
/** A line-up vouches for a spot only when it is this near: otherwise the call could be out by more than players allow. */
const BORNE_OUT_YARDS = 0.75;

/** Likeliest first. There is always one. */
export function accountsOf(play: SeenPlay, sequel: Sequel): Account[] {
  if (sequel === 'nothing') return search(play, 'usual', sequel);
  const wide = search(play, 'wide', sequel);
  return wide[0]!.cost < COST.unseen || play.told.asGiven ? wide : search(play, 'widest', sequel);
}

function search(play: SeenPlay, reach: StepContext['search'], sequel: Sequel): Account[] {
  let accounts = extend({ steps: [], cost: 0, state: play.state, isOver: play.isOver === true }, snapSteps(play));
  for (const [index, episode] of play.episodes.entries()) {
    accounts = cheapest(
      accounts.flatMap((account) => {
        // What follows a foul that erased the play needs no explaining.
        if (account.steps[0]?.erases) return extend(account, []);
        return extend(account, stepsOf(episode, { ...account, play, index, search: reach }));
      }),
    );
  }
  if (sequel === 'nothing') return accounts;
  return cheapest(
    accounts.flatMap((account) =>
      sequel === 'end' ? unfinished(account, play) : leadingTo(play.state, account, sequel),
    ),
  );
}

const cheapest = (accounts: Account[]): Account[] => accounts.sort((a, b) => a.cost - b.cost).slice(0, KEPT);

function stepsOf(episode: Episode, context: StepContext): Step[] {
  switch (episode.is) {
    case 'run':
      return runSteps(episode, context);
    case 'ball':
      return ballSteps(episode, context);
    case 'aim':
      return aimSteps(episode, context);
    case 'fumble':
      return fumbleSteps(episode, context);
  }
}

/** The account with each of the steps that the rules allow, or with an empty step if they allow none. */
function extend(account: Account, steps: readonly Step[]): Account[] {
  const extended = steps.flatMap((step) => {
    const state = after(account.state, eventsIn(step));
    if (!state) return [];
    const isOver = account.isOver || (step.answer.events.length > 0 && !state.play);
    return [{ steps: [...account.steps, step], cost: account.cost + step.cost, state, isOver }];
  });
  if (extended.length > 0) return extended;
  const refused = steps.flatMap(({ call }) =>
    call ? [`The rules do not allow this now: ${call.seen}. If it counts, enter it by hand.`] : [],
  );
  return extend(account, [passOver(steps.length > 0 ? COST.unexplained : 0, 'Nothing', ...refused.slice(0, 1))]);
}

/** With no line-up to go by, a play that was left in mid-run is a little less likely than one that ended. */
function unfinished(account: Account, { episodes }: SeenPlay): Account[] {
  const stage = episodes.some((episode) => episode.is === 'run' && episode.isCutShort)
    ? undefined
    : account.state.play?.stage;
  return [{ ...account, cost: account.cost + (stage && !('missed' in stage) ? COST.odd : 0) }];
}

function leadingTo(start: GameState, account: Account, checkpoint: Checkpoint): Account[] {
  const endings = endingSteps(account.state, account.steps, checkpoint.lineUp, checkpoint.field);
  return extend(account, endings).map((ended) => {
    const { cost, offer, offYards = 0, state } = bridgeTo(ended.state, checkpoint);
    // After a try, or at half-time, the teams line up to kick off however the play went.
    const isTelling = start.next !== 'try' && half(state) === half(start);
    return { ...ended, cost: ended.cost + cost, isBorneOut: isTelling && !offer && offYards <= BORNE_OUT_YARDS };
  });
}
