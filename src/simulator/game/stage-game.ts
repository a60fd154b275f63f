// Plays a whole game on a simulated table, through the real rules.
import type { Observation } from '../../observations/observation.ts';
import { type GameState, openingKickoff, type Settings, type Situation, stateAt } from '../../rules/index.ts';
import { type Acuity, observe } from '../observe/observe.ts';
import type { Timeline } from '../timeline.ts';
import type { TableOptions, Venue } from '../venue.ts';
import type { Habits } from './habits.ts';
import { callPlay, type Plan, suits } from './plan.ts';
import { stageFieldGoal } from './plays/field-goal.ts';
import { stageKickoff } from './plays/kickoff.ts';
import { stagePass } from './plays/pass.ts';
import { stagePunt } from './plays/punt.ts';
import { stageRun } from './plays/run.ts';
import { type Production, setTable } from './production.ts';
import { type Rehearsal, retaking } from './rehearsal.ts';
import type { TruePlay } from './truth.ts';

export interface GameOptions {
  readonly seed: number;
  /** Left out, the game stops with its script. It always stops at the end of the fourth quarter. */
  readonly plays?: number;
  /** Plays in their order. A kickoff or a try that falls due and is not next here is called by the coach. */
  readonly script?: readonly Plan[];
  readonly habits?: Partial<Habits>;
  readonly table?: TableOptions;
  readonly settings?: Partial<Settings>;
  /** Left out, home kicks off toward the right. */
  readonly start?: Situation;
  readonly acuity?: Partial<Acuity>;
}

export interface StagedGame {
  readonly venue: Venue;
  readonly timeline: Timeline;
  readonly start: GameState;
  readonly plays: readonly TruePlay[];
  /** What a good vision would report, in order of time. */
  readonly observations: readonly Observation[];
}

export function stageGame(options: GameOptions): StagedGame {
  const { seed, script = [], settings, start: situation = openingKickoff('home', 'right') } = options;
  const production = setTable(seed, options.table, options.habits);
  const { venue, timeline } = production;
  const start = stateAt(situation, settings);
  const plays: TruePlay[] = [];
  const waiting = [...script];
  for (let state = start; ['kickoff', 'down', 'try'].includes(state.next) && state.quarter <= 4; ) {
    if (options.plays === undefined ? waiting.length === 0 : plays.length === options.plays) break;
    if (waiting[0] && !suits(waiting[0], state) && state.next === 'down')
      throw new RangeError(
        `The script has ${JSON.stringify(waiting[0])} for play ${plays.length + 1}, which is a down.`,
      );
    plays.push(stagePlay(production, state, waiting[0] && suits(waiting[0], state) ? waiting.shift() : undefined));
    state = plays.at(-1)!.after;
  }
  timeline.time += 1;
  return { venue, timeline, start, plays, observations: observe(venue, timeline, options.acuity) };
}

function stagePlay(production: Production, state: GameState, scripted?: Plan): TruePlay {
  const planned = (): Plan => scripted ?? callPlay(production.random, state);
  return retaking(production, state, planned, (play) => {
    perform(play, play.truth.plan);
    play.truth.to = production.timeline.time;
    play.hands.leave();
    play.pause();
    return play.truth;
  });
}

function perform(play: Rehearsal, plan: Plan): void {
  if ('try' in plan && plan.try) {
    play.truth.needs = 'the try declared';
    play.tell({ type: 'declare', play: `try-${plan.try}` });
  }
  if (plan.play === 'kickoff') stageKickoff(play, plan);
  else if (plan.play === 'run') stageRun(play, plan);
  else if (plan.play === 'pass') stagePass(play, plan);
  else if (plan.play === 'punt') stagePunt(play, plan);
  else stageFieldGoal(play, plan);
  if (play.state.next === 'last-chance') play.tell({ type: 'concede' });
}
