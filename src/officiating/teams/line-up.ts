// A line-up is a checkpoint: it shows who has the ball, where, which way, and for what kind of play.
import type { Field } from '../../calibration/table.ts';
import { distance, mmPerYard, type Point } from '../../calibration/units.ts';
import { clamp, median } from '../../maths/statistics.ts';
import { areDistinct, DECISIVE, type Look, leaningBetween } from '../../observations/look.ts';
import type { Piece } from '../../observations/observation.ts';
import { type Direction, opposite, type Settings, type Team } from '../../rules/index.ts';
import { type Formation, readFormation } from './formation.ts';

/** How each team looks, once a line-up has shown it. */
export type Kits = Readonly<Record<Team, Look>>;

export interface LineUp {
  readonly pieces: readonly Piece[];
  /** Read with either team as the offense. */
  readonly readings: Readonly<Record<Direction, Formation>>;
}

/** With too many figures on the board, those this far from the rest are spares. Nobody lines up so deep. */
const SPARE_YARDS = 30;
/** A figure this far on the other team's side of the line is not in the formation. More than a few are a play's scatter. */
const STRAY_YARDS = 10;
const MOST_STRAYS = 2;
/** Turning a figure where he stands can shift him this far (BASE-32). */
const TURNED_MM = 14;

export const isInBounds = ({ y }: Point, field: Field): boolean => Math.abs(y) < field.widthMm / 2;

/** `keepsAll`: nobody is taken for a spare because of where he stands. `spares` are so whatever it looks like. */
export function readLineUp(
  pieces: readonly Piece[],
  field: Field,
  settings: Settings,
  { spares = [], keepsAll = false }: { spares?: readonly number[]; keepsAll?: boolean } = {},
): LineUp {
  const standing = pieces.filter(
    ({ id, kind, toppled, centre }) =>
      kind === 'player' && !toppled && !spares.includes(id) && (keepsAll || isInBounds(centre, field)),
  );
  const middle = median(standing.map(({ centre }) => centre.x));
  const away = ({ centre }: Piece): number => Math.abs(centre.x - middle) / mmPerYard(field);
  const players = standing
    .toSorted((a, b) => away(a) - away(b))
    .filter((piece, rank) => rank < 2 * settings.figuresPerSide || away(piece) < SPARE_YARDS);
  const read = (toward: Direction): Formation => {
    const formation = readFormation(players, toward, settings);
    // Nobody is offside by so much. He is a kicker who looks like a player, or a spare.
    const behind = (x: number): number => ((toward === 'right' ? 1 : -1) * (formation.lineMm - x)) / mmPerYard(field);
    const strays = formation.figures.filter(
      ({ side, centre }) => (side === 'defense' ? 1 : -1) * behind(centre.x) > STRAY_YARDS,
    );
    if (keepsAll || strays.length === 0 || strays.length > MOST_STRAYS) return formation;
    return readFormation(
      players.filter((piece) => strays.every(({ id }) => id !== piece.id)),
      toward,
      settings,
    );
  };
  return { pieces, readings: { left: read('left'), right: read('right') } };
}

export const isSet = ({ readings: { left, right } }: LineUp): boolean => left.isSet || right.isSet;

export const isKickoff = ({ readings: { left, right } }: LineUp): boolean =>
  left.looksLike === 'kickoff' || right.looksLike === 'kickoff';

/** Where the teams lined up, in yards from the goal line of the offense of that reading. */
export function lineOf({ toward, lineMm }: Formation, field: Field): number {
  const fromLeft = lineMm / mmPerYard(field);
  return clamp(Math.round(10 * (toward === 'right' ? fromLeft : 100 - fromLeft)) / 10, 1, 99);
}

/** From -1 to 1: how far the way that the figures stand says that the team attacking `toward` has the ball. */
export function leaningToward(lineUp: LineUp, toward: Direction, field: Field): number {
  const [ours, theirs] = [lineUp.readings[toward], lineUp.readings[opposite(toward)]];
  // KO-2: both rows stand in the receivers' half.
  if (isKickoff(lineUp)) return clamp((lineOf(ours, field) - 50) / 10, -1, 1);
  // At a down the offense has more men on the line, as a rule, and must have its linemen there.
  const merit = ({ isSet, abreast }: Formation): number => (isSet ? 0.5 : 0) + abreast.offense / 4;
  return clamp(merit(ours) - merit(theirs), -1, 1);
}

/** Which team the offense of a reading is, if their looks say. */
export function teamOf({ looks }: Formation, kits: Kits | undefined): Team | undefined {
  if (!kits || !areDistinct(looks.offense, looks.defense)) return undefined;
  const leaning = leaningBetween(kits.home, kits.away);
  const homeward = (leaning(looks.offense) - leaning(looks.defense)) / 2;
  return Math.abs(homeward) < DECISIVE ? undefined : homeward > 0 ? 'home' : 'away';
}

export function kitsOf({ looks: { offense, defense } }: Formation, team: Team): Kits | undefined {
  if (!areDistinct(offense, defense)) return undefined;
  return team === 'home' ? { home: offense, away: defense } : { home: defense, away: offense };
}

/** The share of the places that figures stood in `before` that are empty `now`. */
export function shareMoved(before: readonly { centre: Point }[], now: readonly Piece[]): number {
  const left = before.filter((was) => now.every(({ centre }) => distance(centre, was.centre) > TURNED_MM));
  return before.length === 0 ? 1 : left.length / before.length;
}
