import type { Socket } from '../socket.ts';
import type { ToScreen } from './messages.ts';

/** A screen with this much unread has gone to sleep. It is cut off, and gets the game afresh when it wakes. */
const MAX_UNREAD_BYTES = 8 * 2 ** 20;

/** The pages that are showing a game. */
export class Screens {
  readonly #all = new Set<Socket>();
  readonly #wantingPictures = new Set<Socket>();

  get count(): number {
    return this.#all.size;
  }

  get wantPictures(): boolean {
    return this.#wantingPictures.size > 0;
  }

  add(socket: Socket, greeting: readonly ToScreen[]): void {
    this.#all.add(socket);
    socket.on('close', () => {
      this.#all.delete(socket);
      this.#wantingPictures.delete(socket);
    });
    for (const message of greeting) this.sendTo(socket, message);
  }

  setWantsPictures(socket: Socket, wanted: boolean): void {
    if (wanted) this.#wantingPictures.add(socket);
    else this.#wantingPictures.delete(socket);
  }

  send(message: ToScreen): void {
    for (const socket of this.#all) this.sendTo(socket, message);
  }

  sendTo(socket: Socket, message: ToScreen): void {
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  /** A screen that has not taken the last picture misses this one. */
  sendPicture(jpeg: Uint8Array): void {
    for (const socket of this.#wantingPictures) if (socket.bufferedAmount === 0) socket.send(jpeg);
  }
}
