import { readFileSync } from 'node:fs';
import type { Picture } from '../../video/frame.ts';

type Name =
  | 'countLeft'
  | 'countMoved'
  | 'markBlocks'
  | 'markDiffering'
  | 'markPassing'
  | 'markThings'
  | 'addBodies'
  | 'convolve'
  | 'followPatch'
  | 'gatherCells'
  | 'levelLines'
  | 'rectifyRuns'
  | 'relight'
  | 'sampleRow'
  | 'shiftTile';

/** Always the built file, since tests run this one from its source. */
const BUILT = new URL('../../../dist/vision/simd/kernels.wasm', import.meta.url);
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(BUILT)));
const memory = exports.memory as WebAssembly.Memory;

/** The loops in `kernels/`. They reach only their own memory, so each array goes in and out through a `Slot`. */
export const kernels = exports as unknown as Record<Name, (...numbers: number[]) => number>;

const PAGE_BYTES = 65_536;
/** A kernel may read or write this far past the end of an array. */
const OVERRUN_BYTES = 64;
/** The first page holds the kernels' own tables. */
let end = PAGE_BYTES;
let bytes = new Uint8Array(memory.buffer);

/** Room for one array at a time in the kernels' memory. It is never given back, so a slot is made once and reused. */
export class Slot {
  address = 0;
  #capacity = 0;
  #holds: object | undefined;

  /** Returns the address of room for `size` bytes, for a kernel to write. */
  reserve(size: number): number {
    this.#holds = undefined;
    if (size <= this.#capacity) return this.address;
    // Growing by doubling bounds the room that is left behind.
    this.#capacity = OVERRUN_BYTES * Math.ceil(Math.max(size, 2 * this.#capacity) / OVERRUN_BYTES);
    this.address = end;
    end += this.#capacity + OVERRUN_BYTES;
    memory.grow(Math.max(0, Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES)));
    bytes = new Uint8Array(memory.buffer);
    return this.address;
  }

  zeros(size: number): number {
    const address = this.reserve(size);
    bytes.fill(0, address, address + size);
    return address;
  }

  /** Copies arrays in, one after another, and returns their address. */
  put(...arrays: ArrayBufferView[]): number {
    let at = this.reserve(arrays.reduce((size, { byteLength }) => size + byteLength, 0));
    for (const array of arrays) {
      bytes.set(bytesOf(array), at);
      at += array.byteLength;
    }
    return this.address;
  }

  /** Like `put`, for arrays that never change: they are not copied again while the slot still has them. */
  hold(first: ArrayBufferView, ...rest: ArrayBufferView[]): number {
    if (this.#holds !== first) this.put(first, ...rest);
    this.#holds = first;
    return this.address;
  }

  /** Fills `array` from the slot, `offset` bytes in. */
  get<Numbers extends ArrayBufferView>(array: Numbers, offset = 0): Numbers {
    const from = this.address + offset;
    bytesOf(array).set(bytes.subarray(from, from + array.byteLength));
    return array;
  }

  /** Like `get`, for an array that will not change while the slot has it. */
  share<Numbers extends ArrayBufferView>(array: Numbers): Numbers {
    this.#holds = array;
    return this.get(array);
  }

  has(array: ArrayBufferView): boolean {
    return this.#holds === array;
  }
}

/** Slots for the latest few arrays of a series. */
export class SlotRing {
  /** The one that has waited longest is first. */
  #slots: Slot[];

  constructor(count: number) {
    this.#slots = Array.from({ length: count }, () => new Slot());
  }

  /** The slot in which to write an array anew. */
  renew(array: ArrayBufferView): Slot {
    const slot = this.#slots.find((each) => each.has(array)) ?? this.#slots[0]!;
    this.#slots = [...this.#slots.filter((each) => each !== slot), slot];
    return slot;
  }

  /** The addresses of `arrays`, oldest first, which are copied in only if they have lost their slots. */
  hold(arrays: readonly ArrayBufferView[]): number[] {
    return arrays.map((array) => this.renew(array).hold(array));
  }
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

const latest = new Slot();

/** The address of a picture's planes. Stages that work on the same picture in turn share one copy. */
export const addressOf = ({ y, u, v }: Picture): number => latest.hold(y, u, v);
