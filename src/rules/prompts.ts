// The rules that describe placing figures. No event can break them, so they are shown as the teams set up.
import { END_ZONE_DEPTH, inField, opponent } from './field.ts';
import { KICKER_DEPTH } from './kicks/field-goal.ts';
import { ONSIDE_YARDS } from './kicks/onside.ts';
import type { RuleId } from './ruling.ts';
import { awaited, type GameState, type Stage } from './state.ts';
import { atText, lineText, placeText, plural } from './words.ts';

export interface Prompt {
  readonly text: string;
  readonly rules: readonly RuleId[];
}

/** KO-2: where each team lines up for a conventional kickoff, in yards from the kickers' goal line. */
export const KICKOFF_LINES = { coverage: 65, blockers: 70 };
/** PUNT-1, PUNT-3. */
const PUNTER_DEPTH = 15;
const PUNT_SNAP_SECONDS = 2;

/** PUNT-3, FG-13: how long the board is to run, if the snap for a declared kick is still to come. */
export function snapRunSeconds({ declared, play, settings }: GameState): number | undefined {
  if (play) return undefined;
  return declared === 'punt'
    ? PUNT_SNAP_SECONDS
    : declared === 'field-goal'
      ? settings.fieldGoalSnapSeconds
      : undefined;
}

const KICKS = ['once', 'up to twice', 'up to three times', 'up to four times', 'up to five times'];

const prompt = (text: string, ...rules: RuleId[]): Prompt => ({ text, rules });

function kickoff(state: GameState): Prompt[] {
  const [kickers, receivers] = [state.names[state.possession], state.names[opponent(state.possession)]];
  if (state.declared === 'onside')
    return [
      prompt(`Kick from ${lineText(state)}, with ${receivers} at least ${ONSIDE_YARDS} yards away.`, 'ON-8'),
      prompt(`One kick. ${kickers} may not touch it until it has gone ${ONSIDE_YARDS} yards.`, 'ON-4', 'ON-6'),
    ];
  const [coverage, blockers] = [KICKOFF_LINES.coverage, KICKOFF_LINES.blockers].map((x) =>
    placeText(state, inField(x)),
  );
  return [
    prompt(`Kick from ${lineText(state)}, with the rest of ${kickers} on ${coverage}.`, 'KO-1', 'KO-2', 'KO-4'),
    prompt(`${receivers} blockers stand on ${blockers}, and one returner waits deep.`, 'KO-2'),
    prompt('One kick. It must pass the 20 on the fly and stay in bounds.', 'KO-5', 'KO-6', 'KO-19'),
  ];
}

function carrying({ settings }: GameState): Prompt[] {
  const contact =
    settings.tackle === 'any-contact' ? "Any touch of an opponent's base" : "Only the front of an opponent's base";
  const point = settings.spot === 'forward-point' ? 'forward point' : 'centre';
  return [
    prompt(`${contact} is a tackle. Spot the ball at the ${point} of the carrier's base.`, 'BASE-24', 'BASE-25'),
    ...(settings.fumbles === 'check-after-tackle' ? [prompt('Make the fumble check after the tackle.', 'FUM-13')] : []),
  ];
}

function snap(state: GameState): Prompt[] {
  const { figuresPerSide, linemen, fieldGoalSnapSeconds } = state.settings;
  if (state.declared === 'punt') {
    const depth = Math.min(PUNTER_DEPTH, Math.floor(state.ballOn + END_ZONE_DEPTH));
    return [
      prompt(`The punter stands up to ${depth} yards behind the center.`, 'PUNT-1'),
      prompt('Put the ball on his tee before the board runs.', 'PUNT-2'),
      prompt(`Run the board for ${PUNT_SNAP_SECONDS} seconds, then kick once.`, 'PUNT-3', 'PUNT-16'),
    ];
  }
  if (state.declared === 'field-goal')
    return [
      prompt(`The kicker stands ${KICKER_DEPTH} yards behind the center.`, 'FG-1'),
      prompt('Put the ball on his tee before the board runs.', 'FG-2'),
      prompt(
        `Run the board once, for ${plural(fieldGoalSnapSeconds, 'second')}, then kick ${KICKS[state.settings.fieldGoalAttempts - 1]}.`,
        'FG-13',
        'FG-3',
      ),
    ];
  const formation = `Line up at ${lineText(state)}: ${figuresPerSide} a side, with ${linemen} on the offensive line.`;
  return [prompt(formation, 'BASE-2'), ...carrying(state)];
}

const TURNING = {
  'carrier-then-free-opponents': 'Turn the carrier, then each opponent who is touching nobody. Then run the board.',
  'carrier-only': 'Turn only the carrier, then run the board.',
  nobody: 'Turn nobody. Run the board.',
};

function beforeRunning(state: GameState, stage: Stage): Prompt[] {
  const turn = [prompt(TURNING[state.settings.turning], 'BASE-32'), ...carrying(state)];
  if (stage.is !== 'return' || stage.of === 'interception') return turn;
  if (stage.of === 'punt' && state.settings.puntReturner === 'figure-touched')
    return [prompt('The figure that the punt touched returns it from where he stands.', 'PUNT-15'), ...turn];
  return [
    prompt(`Place the returner with the ball ${atText(state, stage.from)}.`, stage.of === 'punt' ? 'PUNT-15' : 'KO-11'),
    ...turn,
  ];
}

/** What to do with the figures now, most pressing first. */
export function prompts(state: GameState): Prompt[] {
  const stage = state.play?.stage;
  if (stage?.is === 'catch' || stage?.is === 'return') return beforeRunning(state, stage);
  if (stage?.is === 'scramble') return [prompt('Run the board until a figure reaches the ball.', 'ON-9')];
  if (stage?.is === 'toss')
    return [prompt('Leave the ball where it lies, and toss a coin for it.', stage.of === 'onside' ? 'ON-9' : 'FUM-1')];
  switch (awaited(state)) {
    case 'kickoff':
      return kickoff(state);
    case 'snap':
      return snap(state);
    case 'another-throw':
      return state.settings.betweenAttempts === 'board-off'
        ? [prompt('Leave the board off and move only the passer, to aim at any eligible receiver.', 'PASS-18')]
        : [prompt('The board may run again before the next throw.', 'PASS-18')];
    case 'another-field-goal':
      return [prompt('Leave the board off and kick again.', 'FG-13')];
    default:
      return [];
  }
}
