import type { Rig } from '../../calibration/table.ts';
import { mmPerYard } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { fromLeft, type GameEvent, type GameState, opponent, type Team } from '../../rules/index.ts';
import { KICKOFF_LINES } from '../../rules/prompts.ts';
import type { Answer } from '../call.ts';
import type { Figure, Side } from '../figure.ts';
import { bandOf, isSureOfSide } from '../run/clearance.ts';
import { endOf, towardOf } from '../run/spot.ts';
import { remarksOn } from './remarks.ts';

export interface SnapCheck {
  /** The foul, when someone is offside beyond doubt. */
  readonly events: readonly GameEvent[];
  /** Set instead when someone may be (BASE-31). The answers come likeliest first. */
  readonly question?: { readonly text: string; readonly answers: readonly Answer[] };
  /** The id of the figure whom the foul or the question is about. */
  readonly suspect?: number;
  /** How far that figure is over the line, and the error band of that. */
  readonly margin?: { readonly mm: number; readonly bandMm: number };
  /** Remarks on the set-up, which change no call. */
  readonly notes: readonly string[];
}

const ONSIDE_YARDS = 10;

/** Players judge an unpainted line by eye, from a marker at the side of the field. */
const BY_EYE_YARDS = 0.5;

/**
 * PEN-4, PEN-13: checks the figures as they stood when the board started, or the ball was kicked off.
 * `lineMm` is the line of scrimmage on the board; it is the game's spot unless the teams lined up a little way off it.
 */
export function checkSnap(
  table: Rig,
  state: GameState,
  figures: readonly Figure[],
  lineMm?: number,
  hasKicker = false,
): SnapCheck {
  const notes = remarksOn(state, figures, hasKicker);
  // With a figure missing, hidden or in doubt, the teams and the line itself may have been misread.
  const isWhole = notes.length === 0 && figures.every((figure) => !figure.hidden && isSureOfSide(figure));
  const yard = mmPerYard(table.field);
  const measures = figures
    .filter((figure) => !figure.hidden && !isKicker(table, state, figure))
    .map((figure) => {
      const toward = towardOf(state, figure);
      // On a kickoff the teams stand on their lines, so it takes the whole base to be across.
      const edge = endOf(figure, state.next === 'kickoff' && state.declared !== 'onside' ? -toward : toward);
      const line =
        state.next === 'kickoff' || lineMm === undefined ? fromLeft(state, lineOf(state, figure.side)) * yard : lineMm;
      return { figure, mm: toward * (edge.x - line) - BY_EYE_YARDS * yard, bandMm: bandOf(figure) };
    });
  const certain = measures.filter(({ mm, bandMm }) => isWhole && mm > bandMm);
  const guilty = (suspects: typeof measures): GameEvent[] =>
    foul(
      state,
      suspects.map(({ figure }) => figure.side),
    );
  const possible = measures.filter(
    ({ figure, mm, bandMm }) => mm > -bandMm && certain.every((other) => other.figure.side !== figure.side),
  );
  const closest = maxBy(possible, ({ mm }) => mm);
  if (!closest) return { events: guilty(certain), notes, suspect: certain[0]?.figure.id };

  const { figure, mm, bandMm } = closest;
  const name = state.names[teamOf(state, figure.side)];
  const answers = [
    { label: `${name} is onside`, events: guilty(certain) },
    { label: `${name} is offside`, events: guilty([...certain, closest]) },
  ];
  const across = isSureOfSide(figure) ? 'but the camera is not sure of the line-up' : 'but may be on the other team';
  const cause =
    mm > bandMm
      ? `is across the line, ${across}`
      : `is within ${Math.ceil(bandMm)} mm of offside, which is too near to call`;
  // The benefit of the doubt goes to the team: a recording goes on as if the first answer were given.
  return {
    events: [],
    question: { text: `A figure of ${name} ${cause}. Is he offside?`, answers },
    notes,
    suspect: figure.id,
    margin: { mm, bandMm },
  };
}

function lineOf({ next, declared, ballOn }: GameState, side: Side): number {
  if (next !== 'kickoff') return ballOn;
  // KO-2, PEN-13: each team has its own line on a kickoff. KO-4: they never move.
  if (declared !== 'onside') return side === 'offense' ? KICKOFF_LINES.coverage : KICKOFF_LINES.blockers;
  return side === 'offense' ? ballOn : ballOn + ONSIDE_YARDS;
}

/** On an onside kick the kicker stands at the ball, and may reach over it. */
const isKicker = ({ field }: Rig, state: GameState, { side, centre, lengthMm }: Figure): boolean =>
  state.declared === 'onside' &&
  side === 'offense' &&
  Math.hypot(centre.x - fromLeft(state, state.ballOn) * mmPerYard(field), centre.y) < lengthMm;

const teamOf = ({ possession }: GameState, side: Side): Team =>
  side === 'offense' ? possession : opponent(possession);

function foul(state: GameState, sides: readonly Side[]): GameEvent[] {
  if (sides.length === 0) return [];
  return [{ type: 'foul', play: 'this', offside: new Set(sides).size > 1 ? 'both' : teamOf(state, sides[0]!) }];
}
