// Who each piece is. The formation casts those who stand in it. One who turns up later, having been carried, is known
// by his look and by who is missing.
import type { Field } from '../../calibration/table.ts';
import { distance } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { DECISIVE, leaningBetween } from '../../observations/look.ts';
import type { Piece } from '../../observations/observation.ts';
import { type Figure, figureOf, type Part, type Side } from '../figure.ts';
import type { Told } from '../tap.ts';
import type { Formation } from './formation.ts';
import { isInBounds } from './line-up.ts';

/** What does not change through a play. */
export interface Casting {
  readonly formation: Formation;
  /** The ids of all that stood on the board at the line-up, in the formation or not. */
  readonly present: ReadonlySet<number>;
  readonly told: Pick<Told, 'roles'>;
  readonly field: Field;
}

const PASSER: Part = { side: 'offense', role: 'passer', sure: true };

export function cast(pieces: readonly Piece[], casting: Casting): Figure[] {
  const { formation, told } = casting;
  const here = new Set(pieces.map(({ id }) => id));
  const missing = formation.figures.filter(({ id }) => !here.has(id));
  const quarterback = told.roles.findLast(({ role }) => role === 'quarterback')?.id;
  return pieces.map((piece) => {
    const { centre, errorMm, hidden = false, toppled } = piece;
    const lined = formation.figures.find(({ id }) => id === piece.id);
    const said = told.roles.findLast(({ id }) => id === piece.id);
    const part = said ? { side: said.side, role: said.role, sure: true } : partOf(piece, lined, missing, casting);
    // There is one quarterback.
    const role = part.role === 'quarterback' && (quarterback ?? piece.id) !== piece.id ? 'skill' : part.role;
    // Where he has not stirred, the formation knows which way he faces better than the picture does.
    const heading = lined?.centre === piece.centre ? lined.heading : piece.heading;
    return figureOf(
      piece,
      { centre, heading, errorMm, hidden, toppled },
      role === part.role ? part : { ...part, role },
    );
  });
}

function partOf(piece: Piece, lined: Figure | undefined, missing: readonly Figure[], casting: Casting): Part {
  const { formation, present, field } = casting;
  if (lined && piece.kind === 'player') {
    const { side, role, sure, sureOfSide } = lined;
    return { side, role, sure, sureOfSide: (!sure && sureOfSide) || undefined };
  }
  if (piece.kind === 'passer') return PASSER;
  const leaning = leaningBetween(formation.looks.offense, formation.looks.defense)(piece.look);
  const sureOfSide = Math.abs(leaning) >= DECISIVE;
  const nearest = maxBy(missing, ({ centre }) => -distance(centre, piece.centre));
  const side: Side = sureOfSide || !nearest ? (leaning > 0 ? 'offense' : 'defense') : nearest.side;
  if (present.has(piece.id) || !isInBounds(piece.centre, field)) return { side, role: 'spare', sure: true };
  if (side === 'defense') return { side, role: 'defender', sure: sureOfSide };
  const gone = missing.filter((figure) => figure.side === side);
  // The quarterback is lifted off for the passer, and put back. Anyone else may be the lineman whom nobody can find.
  const role = gone.length > 0 && gone.every(({ role }) => role === 'quarterback') ? 'quarterback' : 'skill';
  const sure = sureOfSide && gone.length > 0 && gone.every(({ role }) => role !== 'lineman');
  return { side, role, sure, ...(!sure && sureOfSide && { sureOfSide }) };
}
