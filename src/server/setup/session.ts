import { calibrate, FieldNotFound, VAGUE_WALL_MM } from '../../calibration/calibrate.ts';
import { toPixel } from '../../calibration/camera.ts';
import { outlinesOf } from '../../calibration/overlay.ts';
import { register } from '../../calibration/register.ts';
import { stillOf } from '../../calibration/still.ts';
import { cornersOf, type Table } from '../../calibration/table.ts';
import type { Pixel } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import { Refusal } from '../../refusal.ts';
import type { Frame, Picture } from '../../video/frame.ts';
import { encodeJpeg } from '../../video/pictures/jpeg.ts';
import { FlickerMeter } from '../../vision/rig/flicker.ts';
import { leftOnBoard } from '../../vision/rig/left-on-board.ts';
import { measureOptics } from '../../vision/rig/optics.ts';
import { readingsOf } from '../../vision/rig/readings.ts';
import { isOccupied } from '../../vision/still-picture.ts';
import type { News, Order } from './messages.ts';
import { saveNamedTable } from './tables.ts';
import { TestThrows } from './test-throws.ts';

/** Averaged into the empty board, to quieten noise and flicker. */
const STILL_FRAMES = 10;
/** In seconds: often enough to move a lamp by, and to aim a camera by. */
const EVERY = { view: 1, preview: 0.2 };
/** A change of exposure should show in the reading within a few throws. */
const SMEARS_KEPT = 3;

/** One visit to the set-up page: takes its orders and the camera's frames, and tells it what they show. */
export class SetupSession {
  readonly #dataFolder: string;
  readonly #tell: (news: News | Uint8Array) => void;
  readonly #flicker = new FlickerMeter();
  readonly #wanted = { previews: false, throws: false };
  readonly #last = { view: Number.NEGATIVE_INFINITY, preview: Number.NEGATIVE_INFINITY };
  #finding: { order: Extract<Order, { kind: 'find' }>; frames: Frame[] } | undefined;
  /** The last picture in which the field was found. */
  #pictured: { look: number; board: Picture; figures: Pixel[] } | undefined;
  /** As calibrated, which is what is saved, and as last registered. */
  #table: { calibrated: Table; now?: Table } | undefined;
  #throws: TestThrows | undefined;
  #smearsMm: number[] = [];

  constructor(dataFolder: string, tell: (news: News | Uint8Array) => void) {
    this.#dataFolder = dataFolder;
    this.#tell = tell;
  }

  async obey(order: Order): Promise<void> {
    if (order.kind === 'find') {
      this.#finding = { order, frames: [] };
      this.#table = undefined;
    } else if (order.kind === 'save') {
      if (!this.#table) throw new Refusal('The field has not been found yet, so there is nothing to save.');
      if (this.#pictured?.figures.length && !order.isBare)
        throw new Refusal('Figures were on the board when it was pictured. Take them off, and look again.');
      await saveNamedTable(this.#dataFolder, order.name, this.#table.calibrated);
      this.#tell({ kind: 'saved', name: order.name });
    } else {
      this.#wanted[order.kind] = order.wanted;
    }
  }

  /** `fps` is the camera's, measured before any frames were skipped on the way here. */
  async see(frame: Frame, fps: number): Promise<void> {
    this.#flicker.see(frame);
    if (this.#wanted.previews && this.#isDue('preview', frame)) this.#tell(encodeJpeg(frame));
    await this.#find(frame);
    const resized = this.#table?.now && this.#table.now.emptyBoard.y.length !== frame.y.length;
    if (this.#isDue('view', frame) || resized) this.#look(frame, fps);
    const table = this.#table?.now;
    this.#throws = table && this.#wanted.throws ? (this.#throws ?? new TestThrows(table)) : undefined;
    const thrown = table && (await this.#throws?.see(frame, table));
    if (!thrown) return;
    this.#smearsMm = [...this.#smearsMm, thrown.smearMm].slice(-SMEARS_KEPT);
    this.#tell({ kind: 'throw', thrown });
  }

  #isDue(what: keyof typeof EVERY, { time }: Frame): boolean {
    if (time - this.#last[what] < EVERY[what]) return false;
    this.#last[what] = time;
    return true;
  }

  async #find(frame: Frame): Promise<void> {
    if (!this.#finding) return;
    const { order, frames } = this.#finding;
    const { board, figures: known } = this.#pictured?.look === order.look ? this.#pictured : {};
    if (frames[0] && (frames[0].width !== frame.width || frames[0].height !== frame.height)) frames.length = 0;
    if (!board && frames.push(frame) < STILL_FRAMES) return;
    this.#finding = undefined;
    this.#last.view = Number.NEGATIVE_INFINITY;
    try {
      const { table, errorMm, warnings } = calibrate(board ?? stillOf(frames), order.measurements, order.corners);
      const { field, camera } = table;
      const corners = cornersOf(field).map((corner) => toPixel(camera, corner));
      const sizes = { lengthMm: field.lengthMm, widthMm: field.widthMm, cameraHeightMm: camera.position.z };
      const figures = known ?? (await leftOnBoard(table)).map((centre) => toPixel(camera, centre));
      const areWallsVague = (field.walls.endErrorMm ?? field.walls.errorMm) > VAGUE_WALL_MM;
      this.#table = { calibrated: table };
      this.#pictured = { look: order.look, board: table.emptyBoard, figures };
      this.#tell({
        kind: 'found',
        id: order.id,
        found: { errorMm, warnings, corners, figures, areWallsVague, ...sizes },
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#tell({
        kind: 'not-found',
        id: order.id,
        cause: error.message,
        needsCorners: error instanceof FieldNotFound,
      });
    }
  }

  #look(frame: Frame, fps: number): void {
    if (this.#table) this.#table.now = registered(this.#table.calibrated, frame, this.#table.now);
    const table = this.#table?.now;
    const moving = { fps: fps || undefined, flicker: this.#flicker.swing, smearMm: median(this.#smearsMm) };
    const readings = readingsOf({ ...moving, ...(table && measureOptics(table, frame)) });
    const lost = this.#table !== undefined && !table;
    const changed = table !== undefined && isOccupied(frame, table);
    const { width, height } = frame;
    this.#tell({
      kind: 'view',
      view: { width, height, readings, outlines: table ? outlinesOf(table) : [], lost, changed },
    });
  }
}

function registered(table: Table, frame: Frame, last: Table | undefined): Table | undefined {
  try {
    return register(table, frame, last);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
