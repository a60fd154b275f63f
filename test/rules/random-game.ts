import { Random } from '../../src/maths/random.ts';
import { candidates } from '../../src/rules/choices/choices.ts';
import {
  apply,
  type Blank,
  type Choice,
  fill,
  type GameEvent,
  type GameState,
  inEndZone,
  inField,
  newGame,
  onStripe,
  type Place,
  SETTINGS,
  type Settings,
  settingsSchema,
} from '../../src/rules/index.ts';

/** Half the games are under a league's own rules. Quarters are short, so that most of a game is spent near the awkward moments: the ends of periods, and overtime. */
function randomSettings(random: Random): Partial<Settings> {
  const isLeagues = random.chance(0.5);
  const picked = Object.entries(SETTINGS).flatMap(([key, entry]) => {
    if (random.chance(0.5) || (entry.rule.startsWith('HOUSE') ? !isLeagues : !('options' in entry))) return [];
    return [
      [
        key,
        'options' in entry
          ? random.pick<{ value: unknown }>(entry.options).value
          : random.whole(entry.least, entry.most),
      ],
    ];
  });
  const settings = {
    ...Object.fromEntries(picked),
    quarterSeconds: random.whole(1, 12),
    quarterPlays: random.whole(1, 3),
  };
  return settingsSchema.safeParse(settings).success ? settings : randomSettings(random);
}

function randomPlace(random: Random, { kind }: Blank, near: number): Place {
  const goal = random.pick(['own', 'far'] as const);
  if (random.chance(0.08)) return onStripe(goal, kind === 'ball' && random.chance(0.5));
  if (random.chance(0.08)) return inEndZone(goal, random.between(0, 10));
  const x = random.chance(0.8) ? near + random.normal(8) : random.between(0, 100);
  return inField(random.chance(0.5) ? Math.round(x) : x);
}

function randomValue(random: Random, blank: Blank): Place | number {
  if (typeof blank.initial === 'number') return blank.kind === 'seconds' ? random.between(0, 8) : random.between(1, 99);
  return randomPlace(random, blank, blank.initial.zone === 'field' ? blank.initial.x : 50);
}

const WEIGHTS: Record<Choice['group'], number> = {
  decision: 6,
  declare: 4,
  kick: 6,
  run: 2,
  throw: 2,
  fumble: 2,
  foul: 0.3,
  clock: 8,
  table: 0.3,
};

const weight = ({ id, group }: Choice) => (id.startsWith('timeout') ? 0.05 : WEIGHTS[group] / 8);

/** One of `choices(state)`, with its blanks filled in at random. Only the candidates drawn are tried, to save time. */
export function randomEvent(random: Random, state: GameState): GameEvent {
  const drawnFrom = candidates(state);
  while (drawnFrom.length > 0) {
    const choice = random.pick(drawnFrom);
    if (!random.chance(weight(choice))) continue;
    if (apply(state, choice.event).ok)
      return fill(
        choice,
        choice.blanks.map((blank) => randomValue(random, blank)),
      );
    drawnFrom.splice(drawnFrom.indexOf(choice), 1);
  }
  throw new Error(`Stuck: nothing is on offer in ${JSON.stringify(state)}`);
}

/** Far more events than the longest game that these settings make. */
const STUCK = 3000;

/** Plays from the toss to the final whistle, using only what `choices` offers. `states[n]` follows `events[n]`. */
export function randomGame(seed: number) {
  const random = new Random(seed);
  let state = newGame(randomSettings(random));
  const events: GameEvent[] = [];
  const states: GameState[] = [];
  while (state.next !== 'final') {
    const event = randomEvent(random, state);
    const outcome = apply(state, event);
    if (!outcome.ok)
      throw new Error(`Seed ${seed}: ${JSON.stringify(event)} was offered, then refused: ${outcome.reason}`);
    if (events.length === STUCK) throw new Error(`Seed ${seed}: the game does not end`);
    state = outcome.state;
    events.push(event);
    states.push(state);
  }
  return { settings: state.settings, events, states };
}
