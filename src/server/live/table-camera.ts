import type { Frame } from '../../video/frame.ts';
import { encodeJpeg } from '../../video/pictures/jpeg.ts';
import type { Socket } from '../socket.ts';
import type { Clips } from './footage/clips.ts';
import type { Recorder, RecorderListener } from './footage/recorder.ts';
import type { Display } from './referee/display.ts';
import type { Screens } from './screens.ts';

/** Enough to aim a camera by. */
const THUMBNAIL_WIDTH = 640;

/** A game's use of the camera, with or without a referee: it is recorded, and one of the screens is asked to open it. */
export class TableCamera implements RecorderListener {
  readonly #recorder: Recorder;
  readonly #screens: Screens;
  readonly #display: Display;
  readonly #clips: Clips;
  /** The screens whose browsers could open a camera, in the order they came. */
  readonly #able = new Set<Socket>();
  #filming: Socket | undefined;
  #stop: (() => void) | undefined;

  constructor(recorder: Recorder, screens: Screens, display: Display, clips: Clips) {
    this.#recorder = recorder;
    this.#screens = screens;
    this.#display = display;
    this.#clips = clips;
  }

  get needsFrom(): number | undefined {
    return this.#clips.needsFrom;
  }

  setWanted(isWanted: boolean): void {
    if (!isWanted) this.#stop?.();
    this.#stop = isWanted ? (this.#stop ?? this.#recorder.listen(this)) : undefined;
    this.onChange();
  }

  setAble(screen: Socket, isAble: boolean): void {
    if (isAble) this.#able.add(screen);
    else this.#able.delete(screen);
    this.onChange();
  }

  onChange(): void {
    const { hasPicture, trouble, isSupplied } = this.#recorder;
    this.#display.showCamera(this.#stop && { hasPicture, trouble });
    const [first] = this.#able;
    if (!this.#stop || !first || isSupplied || (this.#filming && this.#able.has(this.#filming))) return;
    this.#filming = first;
    for (const screen of this.#able) this.#screens.sendTo(screen, { kind: 'film', isWanted: screen === first });
  }

  /** A referee at work sends smoother pictures of its own. */
  onSample(frame: Frame): void {
    if (this.#screens.wantPictures && this.#display.view.status !== 'watching')
      this.#screens.sendPicture(encodeJpeg(frame, { width: Math.min(frame.width, THUMBNAIL_WIDTH) }));
  }
}
