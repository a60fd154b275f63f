import { randomBytes } from 'node:crypto';
import { closeSync, fstatSync, fsyncSync, ftruncateSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { Refusal } from '../refusal.ts';
import { isDiskFull, onDisk } from './disk.ts';

/** Held back while a journal is open and given up when the disk fills: room for some thousand entries made by hand. */
const SPARE_BYTES = 256 * 1024;

/** The end of a journal's file. Whoever makes one holds the lock. */
export class Writer {
  readonly #path: string;
  readonly #file: number;
  /** Everything before this offset is whole and flushed. */
  #sound: number;
  /** True while a failed line may lie past `#sound`. */
  #ragged = false;

  constructor(path: string, soundBytes: number) {
    this.#path = path;
    this.#file = openSync(path, 'r+');
    this.#sound = soundBytes;
    if (fstatSync(this.#file).size > soundBytes) this.#trim();
    try {
      // Random, so that a disk that compresses still sets the room aside.
      writeFileSync(this.#spare, randomBytes(SPARE_BYTES));
    } catch (error) {
      if (!isDiskFull(error)) throw error;
    }
  }

  get #spare(): string {
    return `${this.#path}.spare`;
  }

  /** Returns once the text is on the disk. If it throws, the file holds what it held before. */
  append(text: string): void {
    onDisk(`save to ${this.#path}`, () => {
      try {
        this.#write(Buffer.from(text));
      } catch (error) {
        if (!isDiskFull(error)) throw error;
        rmSync(this.#spare, { force: true });
        this.#write(Buffer.from(text));
      }
    });
  }

  #write(bytes: Buffer): void {
    if (this.#ragged) this.#trim();
    // The lock cannot see another machine that shares the folder, or an editor.
    const { size, nlink } = fstatSync(this.#file);
    if (size !== this.#sound || nlink === 0) {
      throw new Refusal(`${this.#path} was changed by another program while it was open. Open it again.`);
    }
    try {
      for (let sent = 0; sent < bytes.length; ) {
        sent += writeSync(this.#file, bytes, sent, bytes.length - sent, this.#sound + sent);
      }
      fsyncSync(this.#file);
    } catch (error) {
      this.#ragged = true;
      this.#trim();
      throw error;
    }
    this.#sound += bytes.length;
  }

  #trim(): void {
    ftruncateSync(this.#file, this.#sound);
    this.#ragged = false;
  }

  close(): void {
    closeSync(this.#file);
    rmSync(this.#spare, { force: true });
  }
}
