import type { Table } from '../../../calibration/table.ts';
import type { Phase, Report } from '../../../officiating/report.ts';
import { callIn } from '../../../officiating/report.ts';
import type { Scene, ToScreen, WatchView } from '../messages.ts';
import type { Screens } from '../screens.ts';

type Trouble = 'referee' | 'behind' | 'log' | 'clips';

const MAX_NOTES = 3;
/** The phases in which a gap in the picture may hide how a play went. */
const IN_PLAY: readonly WatchView['phase'][] = ['board-on', 'board-off', 'before-return'];

/** What the screens show of the referee. None of it is saved, and a screen that joins is brought up to date. */
export class Display {
  readonly #screens: Screens;
  readonly #troubles = new Map<Trouble, string>();
  #view: WatchView;
  #scene: Scene | undefined;
  /** As the referee has it, while the screens are shown that the play is lost. */
  #phase: Phase | undefined;

  constructor(screens: Screens, status: WatchView['status']) {
    this.#screens = screens;
    this.#view = { status, troubles: [], notes: [], usesSetKey: false };
  }

  get view(): WatchView {
    return this.#view;
  }

  get greeting(): ToScreen[] {
    return [
      { kind: 'watch', watch: this.#view },
      ...(this.#scene ? [{ kind: 'scene', scene: this.#scene } as const] : []),
    ];
  }

  show(change: Partial<Omit<WatchView, 'troubles'>>): void {
    const before = JSON.stringify(this.#view);
    const view = { ...this.#view, ...change };
    // With no referee, a camera that fails costs only the replay, and is not worth an alarm.
    const camera = view.status === 'off' || !this.#scene ? undefined : view.camera?.trouble;
    this.#view = { ...view, troubles: [...(camera ? [camera] : []), ...this.#troubles.values()] };
    if (JSON.stringify(this.#view) !== before) this.#screens.send({ kind: 'watch', watch: this.#view });
  }

  showCamera(camera: WatchView['camera']): void {
    const isMissed = this.#view.camera?.hasPicture && !camera?.hasPicture && IN_PLAY.includes(this.#view.phase);
    this.show(isMissed ? { camera, phase: 'lost' } : { camera });
  }

  /** The play has been accounted for, by a call or by a person. */
  found(): void {
    this.show({ phase: this.#phase });
  }

  showTable({ field, camera }: Table): void {
    this.#draw({ field, camera, figures: [] });
    this.show({});
  }

  showNumbers(numbers: Scene['numbers']): void {
    if (this.#scene) this.#draw({ ...this.#scene, numbers });
  }

  /** Shows the part of a report that needs no saving. */
  take(report: Report): void {
    if (report.kind === 'whistle') this.#screens.send({ kind: 'whistle' });
    if (report.kind === 'note') this.note(report.text);
    if (callIn(report)) this.found();
    if (report.kind === 'phase') {
      this.#phase = report.phase;
      const isStillLost = this.#view.phase === 'lost' && IN_PLAY.includes(report.phase);
      this.show({ phase: isStillLost ? 'lost' : report.phase, offer: report.offer });
    }
    if (report.kind === 'play-over') this.show({ notes: [] });
    if (report.kind !== 'figures' || !this.#scene) return;
    this.#draw({
      field: this.#scene.field,
      camera: report.camera,
      figures: report.figures,
      carrier: report.carrier,
      ringed: report.ringed,
      numbers: this.#scene.numbers,
    });
  }

  /** A remark, which stays until the play is over. */
  note(text: string): void {
    this.show({ notes: [...this.#view.notes.filter((note) => note !== text), text].slice(-MAX_NOTES) });
  }

  /** A fault, which stays until it is cleared with `null`. */
  trouble(kind: Trouble, cause: string | null): void {
    if (cause) this.#troubles.set(kind, cause);
    else this.#troubles.delete(kind);
    this.show({});
  }

  /** For a referee that is no longer running, whose faults and remarks go with it. */
  clear(status: WatchView['status']): void {
    for (const kind of ['referee', 'behind'] as const) this.#troubles.delete(kind);
    this.#phase = undefined;
    this.show({ status, phase: undefined, offer: undefined, notes: [] });
  }

  #draw(scene: Scene): void {
    this.#scene = scene;
    this.#screens.send({ kind: 'scene', scene });
  }
}
