// Plays a whole game on a simulated table, through the real rules.
import { Random } from '../../maths/random.ts';
import type { Observation } from '../../observations/observation.ts';
import { type GameState, openingKickoff, type Settings, type Situation, stateAt } from '../../rules/index.ts';
import { SPARES } from '../cast.ts';
import { type Acuity, observe } from '../observe/observe.ts';
import { Timeline } from '../timeline.ts';
import { randomVenue, type TableOptions, type Venue } from '../venue.ts';
import { type Habits, USUAL_HABITS } from './habits.ts';
import { ballBench, benchOf, cornerOf } from './line-up.ts';
import { callPlay, type Plan, suits } from './plan.ts';
import { stageFieldGoal } from './plays/field-goal.ts';
import { stageKickoff } from './plays/kickoff.ts';
import { stagePass } from './plays/pass.ts';
import { stagePunt } from './plays/punt.ts';
import { stageRun } from './plays/run.ts';
import { type Production, Rehearsal, Retake } from './rehearsal.ts';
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

const RETAKES = 60;

export function stageGame(options: GameOptions): StagedGame {
  const { seed, script = [], settings, start: situation = openingKickoff('home', 'right') } = options;
  const venue = randomVenue(seed, options.table);
  const habits = { ...USUAL_HABITS, ...options.habits };
  const timeline = new Timeline(
    [...venue.cast.keys()].map((id) => {
      const spare = SPARES.indexOf(id);
      return spare >= 0 && spare < habits.spareFigures ? cornerOf(venue.field, spare) : benchOf(venue.field, id);
    }),
    ballBench(venue),
  );
  const production = { venue, habits, timeline, random: new Random(seed) };
  const start = stateAt(situation, settings);
  const plays: TruePlay[] = [];
  const waiting = [...script];
  timeline.time = 1;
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
  const { timeline, random } = production;
  const began = timeline.time;
  for (let take = 0; take < RETAKES; take++) {
    const plan = scripted ?? callPlay(random, state);
    const play = new Rehearsal(production, state, plan);
    try {
      perform(play, plan);
      play.truth.to = timeline.time;
      play.hands.leave();
      play.pause();
      return play.truth;
    } catch (error) {
      if (!(error instanceof Retake)) throw error;
      timeline.rewind(began);
    }
  }
  throw new RangeError(`${JSON.stringify(scripted)} could not be staged from the ${Math.round(state.ballOn)}.`);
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
