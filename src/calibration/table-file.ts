// A calibration is one self-contained JSON file, so it can be renamed, mailed or put beside a clip.
import { readFile } from 'node:fs/promises';
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { writeWhole } from '../journal/disk.ts';
import { Refusal } from '../refusal.ts';
import type { Picture } from '../video/frame.ts';
import type { Table } from './table.ts';

const FORMAT = 'refn-calibration';
const VERSION = 1;
/** Beyond any camera, and small enough that a hostile file cannot ask for gigabytes. */
const MAX_SIDE_PX = 16384;

const mm = z.number();
const size = z.number().positive();
const side = z.int().min(16).max(MAX_SIDE_PX);
const header = z.object({ format: z.literal(FORMAT), version: z.int() });
const stored = header.extend({
  field: z.object({
    lengthMm: size,
    widthMm: size,
    stripeMm: size,
    endZoneMm: size,
    walls: z.object({ left: mm, right: mm, top: mm, bottom: mm, errorMm: size, endErrorMm: size.optional() }),
    goal: z.object({ widthMm: size, crossbarMm: size, behindGoalLineMm: size }),
  }),
  camera: z.object({
    width: side,
    height: side,
    focal: size,
    centre: z.object({ u: z.number(), v: z.number() }),
    k1: z.number(),
    k2: z.number(),
    position: z.object({ x: mm, y: mm, z: size }),
    rotation: z.tuple([mm, mm, mm, mm, mm, mm, mm, mm, mm]),
  }),
  emptyBoard: z.object({ y: z.string(), u: z.string(), v: z.string() }),
});

export function formatTable({ field, camera, emptyBoard }: Table): string {
  const planes = { y: pack(emptyBoard.y), u: pack(emptyBoard.u), v: pack(emptyBoard.v) };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, field, camera, emptyBoard: planes }, null, 2)}\n`;
}

/** `source` names the text in refusals. */
export function parseTable(text: string, source: string): Table {
  const unreadable = new Refusal(`${source} is damaged or is not a calibration; make one with "refn calibrate".`);
  try {
    const json: unknown = JSON.parse(text);
    const { version } = header.parse(json);
    if (version > VERSION) {
      throw new Refusal(`${source} was made by a newer refn (format ${version}); update refn, or calibrate again.`);
    }
    const { field, camera, emptyBoard: planes } = stored.parse(json);
    const { width, height } = camera;
    const chroma = Math.ceil(width / 2) * Math.ceil(height / 2);
    const [y, u, v] = [unpack(planes.y, width * height), unpack(planes.u, chroma), unpack(planes.v, chroma)];
    const emptyBoard: Picture = { width, height, y, u, v };
    return { field, camera, emptyBoard };
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable;
  }
}

export async function loadTable(path: string): Promise<Table> {
  const text = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${error.code})`;
    throw new Refusal(`Cannot open the calibration ${path}: ${cause}. Check the path, or run "refn calibrate".`);
  });
  return parseTable(text, path);
}

export async function saveTable(path: string, table: Table): Promise<void> {
  writeWhole(path, formatTable(table));
}

/** Lossless: each sample less the one before it, deflated, in base64. */
function pack(plane: Uint8Array): string {
  const steps = plane.map((sample, i) => sample - (i > 0 ? plane[i - 1]! : 0));
  return deflateSync(steps).toString('base64');
}

function unpack(text: string, samples: number): Uint8Array {
  const plane = new Uint8Array(inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: samples }));
  if (plane.length !== samples) throw new RangeError('a plane of the wrong size');
  for (let i = 1; i < samples; i++) plane[i]! += plane[i - 1]!;
  return plane;
}
