import { distance, type Point } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { DECISIVE, leaningAmong } from '../../observations/look.ts';
import type { Piece } from '../../observations/observation.ts';
import { axisTurn, type Found } from '../bases/detector.ts';
import { around, type BoardRegion, depthIn, merged } from '../bases/regions.ts';
import type { Hands } from '../scene/scene.ts';
import type { Sight } from './sight.ts';
import { type BaseSize, type StandingFigure, survey, teamMould } from './survey.ts';

/** The finder places a figure well only this far inside a region. */
const INSIDE_MM = 16;
/** Turning a figure where he stands can shift him this far. Farther off, he may be any teammate. */
const TURNED_MM = 13;
/** One whom the run lost sight of, or who fell, is looked for this far from where he was. */
const STRAYED_MM = 45;
/** Nearer than this to a hand, a base is too much hidden to be measured. */
const UNDER_HAND_MM = 8;
/** A base that measures within this of where it stood has not been touched. */
const UNMOVED = { mm: 2.5, radians: 0.25 };
const LYING_ERROR_MM = 5;

/** A piece, with the size that its own base was measured to be. */
interface Entry {
  readonly piece: Piece;
  readonly own: BaseSize;
}

/** The pieces on the still board, kept up to date by looking only where something has changed. */
export class Roster {
  #entries: readonly Entry[] = [];
  /** The ids of those whose places are only roughly known. */
  #astray = new Set<number>();
  #nextId = 0;

  get pieces(): Piece[] {
    return this.#entries.map(({ piece }) => piece);
  }

  /** The board has moved the pieces here. Those `lost` on the way, or toppled, are looked for more widely. */
  moveTo(pieces: readonly Piece[], lost: readonly number[]): void {
    this.#entries = this.#entries.map((entry) => ({
      ...entry,
      piece: pieces.find(({ id }) => id === entry.piece.id)!,
    }));
    this.#astray = new Set(lost);
  }

  /** Anything may have moved unseen, as across a cut: every place is looked at again. */
  doubt(): void {
    this.#entries = this.#entries.map((entry) => ({ ...entry, piece: { ...entry.piece, hidden: true } }));
  }

  /** Looks again in the regions that have `changed`. Says whether the roster is any different. */
  update(sight: Sight, changed: readonly BoardRegion[], hands: Hands | undefined): boolean {
    const isHidden = (point: Point): boolean => hands?.covers(point, UNDER_HAND_MM) ?? false;
    const unsure = this.pieces.filter(
      ({ id, hidden, centre }) => (hidden || this.#astray.has(id)) && !isHidden(centre),
    );
    const regions = merged([...changed, ...unsure.map(({ centre }) => around(centre, STRAYED_MM))]);
    const isSurveyed = (point: Point): boolean =>
      !isHidden(point) && regions.some((region) => depthIn(region, point) >= INSIDE_MM);
    const newlyHidden = this.pieces.some(({ hidden, centre }) => !hidden && isHidden(centre));
    if (regions.length === 0 && !newlyHidden) return false;

    const suspects = this.#entries.filter(({ piece }) => isSurveyed(piece.centre));
    const kept = this.#entries
      .filter((entry) => !suspects.includes(entry))
      .map((entry) => (isHidden(entry.piece.centre) ? { ...entry, piece: { ...entry.piece, hidden: true } } : entry));
    const isFree = ({ centre }: Found): boolean =>
      isSurveyed(centre) && kept.every(({ piece }) => distance(piece.centre, centre) > piece.widthMm / 2);
    const sizes = kept.map(({ own }) => own);
    const { standing, lying } = survey(sight, regions, isFree, sizes);
    const { paired, unpaired } = this.#pair(suspects, standing);
    const fallen = this.#explainLying(unpaired, lying);
    const overlooked = unpaired.filter((entry) => !fallen.some(({ piece }) => piece.id === entry.piece.id));
    this.#entries = sized([...kept, ...paired, ...fallen, ...stillThere(sight, overlooked, [...kept, ...paired])]);
    for (const { piece } of suspects) this.#astray.delete(piece.id);
    return true;
  }

  /** Gives each figure found the id of the suspect who stood there, nearest first, or else a new one. */
  #pair(suspects: readonly Entry[], standing: readonly StandingFigure[]): { paired: Entry[]; unpaired: Entry[] } {
    const leaning = leaningAmong(this.pieces.map(({ look }) => look));
    const pairings = suspects
      .flatMap((was) => standing.map((is) => ({ was, is, mm: distance(was.piece.centre, is.centre) })))
      .filter(({ was: { piece }, is, mm }) => {
        if (mm < UNMOVED.mm && Math.abs(axisTurn(piece.heading, is.heading)) < UNMOVED.radians) return true;
        const reachMm = this.#astray.has(piece.id) ? STRAYED_MM : TURNED_MM;
        return mm < reachMm && piece.kind === is.kind && leaning(piece.look) * leaning(is.look) > -(DECISIVE ** 2);
      })
      .sort((a, b) => a.mm - b.mm);
    const before = new Map<StandingFigure, Entry>();
    const unpaired = new Set(suspects);
    for (const { was, is } of pairings) if (!before.has(is) && unpaired.delete(was)) before.set(is, was);
    const paired = standing.map((is) => entryOf(is, before.get(is)?.piece ?? { id: this.#nextId++ }));
    return { paired, unpaired: [...unpaired] };
  }

  /** What lies where a figure was lost is that figure. */
  #explainLying(missing: readonly Entry[], lying: readonly Found[]): Entry[] {
    const left = new Set(missing);
    const fallen: Entry[] = [];
    for (const { centre, heading } of lying) {
      const entry = maxBy(left, ({ piece }) => -distance(piece.centre, centre));
      if (entry && distance(entry.piece.centre, centre) < STRAYED_MM && left.delete(entry)) {
        const { hidden: _, ...piece } = entry.piece;
        fallen.push({ ...entry, piece: { ...piece, centre, heading, errorMm: LYING_ERROR_MM, toppled: true } });
      }
    }
    return fallen;
  }
}

/** A figure who has not been turned keeps his facing, which his running may have shown better than one picture does. */
function entryOf(standing: StandingFigure, was: Pick<Piece, 'id'> & Partial<Piece>): Entry {
  const { centre, errorMm, lengthMm, widthMm, cornerMm, look, forward } = standing;
  const turn = was.heading === undefined || was.toppled ? Infinity : axisTurn(was.heading, standing.heading);
  const isUnturned = Math.abs(turn) < UNMOVED.radians && distance(was.centre!, centre) < 2 * UNMOVED.mm;
  const heading = isUnturned ? was.heading! + turn : standing.heading + (forward < 0 ? Math.PI : 0);
  const own = { lengthMm, widthMm, cornerMm };
  return { own, piece: { id: was.id, kind: standing.kind, centre, heading, errorMm, ...own, look } };
}

/** The finder now and then overlooks a figure in a crowd, whom the gauge can still find where he was. */
function stillThere({ detector, view }: Sight, missing: readonly Entry[], placed: readonly Entry[]): Entry[] {
  const upright = missing.filter(({ piece }) => !piece.toppled);
  const outlines = upright.map(({ piece }) => piece);
  return detector.refine(view, outlines).flatMap(({ centre, heading, errorMm, presence }, i) => {
    const { hidden: _, ...piece } = outlines[i]!;
    const isClaimed = placed.some((other) => distance(other.piece.centre, centre) < 0.8 * piece.widthMm);
    const isThere = presence > 0.8 && distance(centre, piece.centre) < 2 * UNMOVED.mm && !isClaimed;
    return isThere ? [{ ...upright[i]!, piece: { ...piece, centre, heading, errorMm } }] : [];
  });
}

function sized(entries: readonly Entry[]): Entry[] {
  const measured = entries.map(({ piece, own }) => ({ ...own, look: piece.look }));
  return entries
    .map((entry, i) => ({ ...entry, piece: { ...entry.piece, ...teamMould(measured[i]!, measured) } }))
    .sort((a, b) => a.piece.id - b.piece.id);
}
