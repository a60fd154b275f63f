import type { Table } from '../../../calibration/table.ts';
import type { Report } from '../../../officiating/report.ts';
import type { Scene, ToScreen, WatchView } from '../messages.ts';
import type { Screens } from '../screens.ts';

type Trouble = 'camera' | 'referee' | 'behind' | 'log' | 'clips';

const MAX_NOTES = 3;

/** What the screens show of the referee. None of it is saved, and a screen that joins is brought up to date. */
export class Display {
  readonly #screens: Screens;
  readonly #troubles = new Map<Trouble, string>();
  #view: WatchView;
  #scene: Scene | undefined;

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

  show(change: Partial<WatchView>): void {
    const before = JSON.stringify(this.#view);
    this.#view = { ...this.#view, ...change };
    if (JSON.stringify(this.#view) !== before) this.#screens.send({ kind: 'watch', watch: this.#view });
  }

  showTable({ field, camera }: Table): void {
    this.#draw({ field, camera, figures: [] });
  }

  /** Shows the part of a report that needs no saving. */
  take(report: Report): void {
    if (report.kind === 'whistle') this.#screens.send({ kind: 'whistle' });
    if (report.kind === 'note') this.note(report.text);
    if (report.kind === 'phase') this.show({ phase: report.phase, offer: report.offer });
    if (report.kind === 'play-over') this.show({ notes: [] });
    if (report.kind !== 'figures' || !this.#scene) return;
    this.#draw({ field: this.#scene.field, camera: report.camera, figures: report.figures, carrier: report.carrier });
  }

  /** A remark, which stays until the play is over. */
  note(text: string): void {
    this.show({ notes: [...this.#view.notes.filter((note) => note !== text), text].slice(-MAX_NOTES) });
  }

  /** A fault, which stays until it is cleared with `null`. */
  trouble(kind: Trouble, cause: string | null): void {
    if (cause) this.#troubles.set(kind, cause);
    else this.#troubles.delete(kind);
    this.show({ troubles: [...this.#troubles.values()] });
  }

  /** For a referee that is no longer running, whose faults and remarks go with it. */
  clear(status: WatchView['status']): void {
    for (const kind of ['camera', 'referee', 'behind'] as const) this.#troubles.delete(kind);
    this.show({ status, phase: undefined, offer: undefined, notes: [], troubles: [...this.#troubles.values()] });
  }

  #draw(scene: Scene): void {
    this.#scene = scene;
    this.#screens.send({ kind: 'scene', scene });
  }
}
