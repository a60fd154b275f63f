import { distance, type Point } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { DECISIVE, type Look, leaningAmong } from '../../observations/look.ts';
import type { Piece, Pose } from '../../observations/observation.ts';
import type { Hands } from '../scene/scene.ts';
import { Attention } from './attention.ts';
import { closeLook } from './close-look.ts';
import type { Sight } from './sight.ts';
import { Sweep } from './sweep.ts';
import { FigureTrack } from './track.ts';

/** At top speed a figure goes about a base's width between sweeps, and prediction takes up most of that. */
const SWEEP_SECONDS = 0.095;
/** A base that has gone this far, and this many times its error, has been moved and not mismeasured. */
const MOVED = { mm: 2.5, errors: 5 };
/** Slower than the slowest free figure, and faster than a still one's readings wander. */
const GOING_MM_PER_S = 15;
/** A fingertip can move a figure whose centre is this far from it. */
const HAND_REACH_MM = 30;
/** With less agreement than this, what is followed looks like one of the other team. */
const MISTAKEN = -0.1;

/** Every piece, followed from where it stood through one run of the board. */
export class Running {
  readonly #tracks: readonly FigureTrack[];
  readonly #leaning: (look: Look) => number;
  readonly #handled = new Set<FigureTrack>();
  readonly #attention = new Attention();
  #swept: number;

  constructor(pieces: readonly Piece[], time: number) {
    this.#leaning = leaningAmong(pieces.map(({ look }) => look));
    this.#tracks = pieces.map((piece) => {
      const leaning = this.#leaning(piece.look);
      return new FigureTrack(piece, Math.abs(leaning) < DECISIVE / 2 ? 0 : Math.sign(leaning), time);
    });
    // The first sweep comes early, since nobody's speed is known yet.
    this.#swept = time - SWEEP_SECONDS / 3;
  }

  /** Those who have moved with no hand having been near: where each is, and how far he has come. */
  get selfMoved(): { centre: Point; mm: number }[] {
    return this.#tracks
      .filter((track) => {
        const least = Math.max(MOVED.mm, MOVED.errors * track.errorMm);
        const isUp = !track.toppled && !track.piece.toppled && !track.isLost;
        return isUp && !this.#handled.has(track) && distance(track.centre, track.piece.centre) > least;
      })
      .map(({ centre, piece }) => ({ centre, mm: distance(centre, piece.centre) }));
  }

  /** Someone is still on the move, which one who was knocked by a ball is not. */
  get isGoing(): boolean {
    return this.#tracks.some((track) => !this.#handled.has(track) && track.speedMmPerS > GOING_MM_PER_S);
  }

  /** Where the run has left everyone. */
  get pieces(): Piece[] {
    return this.#tracks.map(({ piece: { toppled: _, ...piece }, centre, heading, errorMm, toppled }) => ({
      ...piece,
      ...{ centre, heading, errorMm },
      ...(toppled && { toppled }),
    }));
  }

  /** The ids of those whose places are only roughly known. */
  get astray(): number[] {
    return this.#tracks.filter(({ missed, toppled }) => missed > 0 || toppled).map(({ piece }) => piece.id);
  }

  /** Nothing, if nobody needed a look in this picture. */
  step(sight: Sight, time: number, hands: Hands | undefined): Pose[] | undefined {
    const tracks = this.#tracks;
    for (const track of tracks) if (hands?.covers(track.centre, HAND_REACH_MM)) this.#handled.add(track);
    const elapsed = time - this.#swept;
    const due = this.#attention.due(tracks, sight.field, time);
    if (elapsed >= SWEEP_SECONDS) {
      new Sweep(sight, { time, elapsed }, this.#leaning).place(tracks);
      this.#swept = time;
      this.#doubtMistaken();
    } else if (due.length > 0) closeLook(due, sight, time);
    else return undefined;
    return tracks.map((track) => track.pose(time));
  }

  #doubtMistaken(): void {
    for (const track of this.#tracks) {
      if (track.agreement >= MISTAKEN || track.toppled) continue;
      const others = this.#tracks.filter(({ sign }) => sign === -track.sign);
      const nearest = maxBy(others, ({ centre }) => -distance(centre, track.centre));
      if (nearest) track.confuseWith(nearest);
    }
  }
}
