import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { discard, isDiskFull, onDisk } from './disk.ts';

/** Held back while a journal is open and given up when the disk fills: room for some thousand entries made by hand. */
const SPARE_BYTES = 256 * 1024;

/** The end of a journal's file. Whoever makes one holds the lock. */
export class Writer {
  readonly #path: string;
  readonly #file: number;
  /** Everything before this offset is whole and flushed. */
  #sound: number;
  /** The file's length, which is more while a torn line lies past `#sound`. Unknown after a failed write. */
  #size: number | undefined;
  /** The newline that the last line lacks. */
  #lead: string;

  /** A torn last line is cut off only when there is something to write: another program may still be copying the file. */
  constructor(path: string, bytes: Buffer, soundBytes: number) {
    this.#path = path;
    this.#file = openSync(path, 'r+');
    this.#sound = soundBytes;
    this.#size = bytes.length;
    this.#lead = bytes[soundBytes - 1] === '\n'.charCodeAt(0) ? '' : '\n';
    try {
      // Random, so that a disk that compresses still sets the room aside.
      writeFileSync(this.#spare, randomBytes(SPARE_BYTES));
    } catch (error) {
      if (isDiskFull(error)) return;
      closeSync(this.#file);
      throw error;
    }
  }

  get #spare(): string {
    return `${this.#path}.spare`;
  }

  /** The lock cannot see another machine that shares the folder, a sync tool or an editor. */
  get isOutdated(): boolean {
    const [held, named] = [fstatSync(this.#file), statSync(this.#path, { throwIfNoEntry: false })];
    return named?.ino !== held.ino || held.size !== (this.#size ?? held.size);
  }

  /** Returns once the text is on the disk. If it throws, the file holds what it held before. */
  append(text: string): void {
    onDisk(`save to ${this.#path}`, () => {
      try {
        this.#write(Buffer.from(this.#lead + text));
      } catch (error) {
        if (!isDiskFull(error)) throw error;
        rmSync(this.#spare, { force: true });
        this.#write(Buffer.from(this.#lead + text));
      }
    });
  }

  #write(bytes: Buffer): void {
    if (this.#size !== this.#sound) this.#trim();
    try {
      for (let sent = 0; sent < bytes.length; ) {
        sent += writeSync(this.#file, bytes, sent, bytes.length - sent, this.#sound + sent);
      }
      fsyncSync(this.#file);
    } catch (error) {
      this.#size = undefined;
      this.#trim();
      throw error;
    }
    this.#sound += bytes.length;
    this.#size = this.#sound;
    this.#lead = '';
  }

  #trim(): void {
    ftruncateSync(this.#file, this.#sound);
    this.#size = this.#sound;
  }

  close(): void {
    closeSync(this.#file);
    discard(this.#spare);
  }
}
