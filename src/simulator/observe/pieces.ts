// What a good vision would report of the figures. It knows them only by where they stand and how they look.
import { distance, type Point } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { type Outline, offsetFrom } from '../../observations/base.ts';
import type { Look } from '../../observations/look.ts';
import type { Piece, Pose, Prop } from '../../observations/observation.ts';
import { solidsOfArms } from '../arm.ts';
import { outlineOf, POLE_RADIUS_MM } from '../cast.ts';
import { areNear, fromWalls } from '../physics/board.ts';
import { hides } from '../scene/solid.ts';
import type { Tableau } from '../timeline.ts';
import type { Venue } from '../venue.ts';

const ERROR_MM = { still: 0.3, measured: 0.35, followed: 1.2 };
const HEADING_ERROR = 0.02;
/** A figure that is found farther than this from where it was left is a new piece. */
const SAME_PLACE_MM = 6;
/** Bases are measured finely when they are about this near to each other, or to a wall or a goal line. */
const FINE_MM = 10;
const LOOK = { parts: 16, stance: 0.045, light: 0.02 };

export class PieceWatcher {
  readonly #venue: Venue;
  readonly #random: Random;
  readonly #noise: number;
  readonly #looks: Look[];
  /** By place in the cast: the piece as last reported, and where it really was. */
  readonly #known = new Map<number, { piece: Piece; at: Point }>();
  #nextId = 1;

  constructor(venue: Venue, random: Random, noise: number) {
    [this.#venue, this.#random, this.#noise] = [venue, random, noise];
    const parts = Array.from({ length: LOOK.parts }, (_, part) => part);
    const shared = parts.map(() => random.next());
    const strip = (n: number): Look =>
      parts.map((part) => 0.5 * shared[part]! + (part % 3 === n ? random.between(0.5, 1) : 0));
    const strips = { home: this.#near(strip(0), 0), away: this.#near(strip(1), 0), none: this.#near(strip(2), 0) };
    this.#looks = venue.cast.map(({ team }) => this.#near(strips[team ?? 'none'], LOOK.stance));
  }

  /** Everything on the still board. */
  survey(tableau: Tableau): { pieces: Piece[]; props: Prop[] } {
    const { cast, camera, field, seed } = this.#venue;
    const arms = solidsOfArms(seed, tableau);
    const [pieces, props]: [Piece[], Prop[]] = [[], []];
    for (const [index, placing] of tableau.things.entries()) {
      const thing = cast[index]!;
      const outline = placing && !placing.liftMm && outlineOf(thing, placing);
      if (!outline || fromWalls(field, outline) < -5) {
        this.#known.delete(index);
        continue;
      }
      const isHidden = hides(arms, camera.position, { ...outline.centre, z: 10 });
      const known = this.#known.get(index);
      const same = known && distance(known.at, outline.centre) < SAME_PLACE_MM ? known.piece : undefined;
      if (thing.kind === 'prop') {
        const poles = isHidden ? [] : thing.poles!.map((ahead) => offsetFrom(outline, ahead, 0));
        props.push(...poles.map((pole) => ({ centre: this.#off(pole, 1), radiusMm: POLE_RADIUS_MM })));
      } else if (isHidden) {
        if (same) pieces.push({ ...same, hidden: true });
      } else {
        const errorMm = placing.tilt ? 2 : ERROR_MM.still;
        const piece: Piece = {
          ...outline,
          ...this.#measure(outline, errorMm),
          id: same?.id ?? this.#nextId++,
          kind: thing.kind,
          ...(placing.tilt && { toppled: true }),
          look: this.#near(this.#looks[index]!, LOOK.light),
        };
        this.#known.set(index, { piece, at: outline.centre });
        pieces.push(piece);
      }
    }
    return { pieces: pieces.sort((a, b) => a.centre.y - b.centre.y), props };
  }

  /** The pieces of the last survey, while the board runs. */
  follow({ things }: Tableau): Pose[] {
    const { cast, field } = this.#venue;
    const all = [...this.#known].map(([index, known]) => ({
      known,
      outline: outlineOf(cast[index]!, things[index]!),
      toppled: things[index]!.tilt !== undefined,
    }));
    return all.map(({ known, outline, toppled }) => {
      const fromGoalLine = Math.abs(Math.abs(outline.centre.x - field.lengthMm / 2) - field.lengthMm / 2);
      const isClose =
        fromGoalLine < outline.lengthMm + FINE_MM ||
        all.some((other) => other.outline !== outline && areNear(other.outline, outline, FINE_MM)) ||
        fromWalls(field, outline) < FINE_MM;
      const seen = toppled ? 'toppled' : isClose ? 'measured' : 'followed';
      known.at = outline.centre;
      const { centre, heading, errorMm } = this.#measure(outline, ERROR_MM[seen === 'toppled' ? 'followed' : seen]);
      return { id: known.piece.id, centre, heading, errorMm, seen };
    });
  }

  #measure({ centre, heading }: Outline, errorMm: number): Pick<Pose, 'centre' | 'heading' | 'errorMm'> {
    const turned = this.#random.normal((this.#noise * HEADING_ERROR * errorMm) / ERROR_MM.measured);
    return { centre: this.#off(centre, errorMm), heading: heading + turned, errorMm };
  }

  #off({ x, y }: Point, mm: number): Point {
    return { x: x + this.#random.normal(mm * this.#noise), y: y + this.#random.normal(mm * this.#noise) };
  }

  #near(look: Look, spread: number): Look {
    const varied = look.map((part) => Math.abs(part + this.#random.normal(spread)));
    const length = Math.hypot(...varied);
    return varied.map((part) => part / length);
  }
}
