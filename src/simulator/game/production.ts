import { Random } from '../../maths/random.ts';
import { SPARES } from '../cast.ts';
import { Timeline } from '../timeline.ts';
import { randomVenue, type TableOptions, type Venue } from '../venue.ts';
import { ballBench, benchOf, cornerOf } from './bench.ts';
import { type Habits, USUAL_HABITS } from './habits.ts';

/** What all the plays of a staged game share. */
export interface Production {
  readonly venue: Venue;
  readonly habits: Habits;
  readonly random: Random;
  readonly timeline: Timeline;
}

/** A table at which nothing has been played: the teams wait beyond the walls. */
export function setTable(seed: number, table?: TableOptions, chosen?: Partial<Habits>): Production {
  const venue = randomVenue(seed, table);
  const habits = { ...USUAL_HABITS, ...chosen };
  const placings = [...venue.cast.keys()].map((id) => {
    const spare = SPARES.indexOf(id);
    return spare >= 0 && spare < habits.spareFigures ? cornerOf(venue.field, spare) : benchOf(venue.field, id);
  });
  const timeline = new Timeline(placings, ballBench(venue));
  timeline.time = 1;
  return { venue, habits, timeline, random: new Random(seed) };
}
