// A calibration is one self-contained JSON file, so it can be renamed, mailed or put beside a clip.

import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { parseJson } from '../input/json.ts';
import { decodeText, MB, readUpTo } from '../input/text.ts';
import { writeWhole } from '../journal/disk.ts';
import { Refusal } from '../refusal.ts';
import { MAX_PHOTO_PIXELS } from '../video/limits.ts';
import { SIZE_NAMES } from './equipment.ts';
import { checkPossible } from './possible.ts';
import type { Table } from './table.ts';

const FORMAT = 'refn-calibration';
const VERSION = 1;
/** The largest photo, packed as badly as noise, and in base64. */
const MAX_FILE_BYTES = 160 * MB;

/** Nothing on the table is taller. */
const MOST_SIZE_MM = 150;

const mm = z.number();
const size = z.number().positive();
const side = z.int().min(16);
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
  camera: z
    .object({
      width: side,
      height: side,
      focal: size,
      centre: z.object({ u: z.number(), v: z.number() }),
      k1: z.number(),
      k2: z.number(),
      position: z.object({ x: mm, y: mm, z: size }),
      rotation: z.tuple([mm, mm, mm, mm, mm, mm, mm, mm, mm]),
    })
    .refine(({ width, height }) => width * height <= MAX_PHOTO_PIXELS, {
      path: ['width'],
      error: 'larger than any photo',
    }),
  equipment: z.partialRecord(z.enum(SIZE_NAMES), z.object({ mm: size.max(MOST_SIZE_MM), errorMm: size })).optional(),
  emptyBoard: z.object({ y: z.string(), u: z.string(), v: z.string() }),
});

export function formatTable({ field, camera, equipment, emptyBoard }: Table): string {
  const planes = { y: pack(emptyBoard.y), u: pack(emptyBoard.u), v: pack(emptyBoard.v) };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, field, camera, equipment, emptyBoard: planes }, null, 2)}\n`;
}

/** `source` names the text in refusals. */
export function parseTable(text: string, source: string): Table {
  const damaged = (where = ''): Refusal =>
    new Refusal(`${source} is damaged or is not a calibration${where}; make one with "refn calibrate".`);
  if (text.trim() === '') throw damaged();
  const json = parseJson(text, source);
  const { version } = header.safeParse(json).data ?? {};
  if (version === undefined) throw damaged();
  if (version > VERSION)
    throw new Refusal(`${source} was made by a newer refn (format ${version}); update refn, or calibrate again.`);
  const { data, error } = stored.safeParse(json);
  if (!data) throw damaged(` (${error.issues[0]!.path.join('.')}: ${error.issues[0]!.message})`);
  const { field, camera, equipment } = data;
  const { width, height } = camera;
  const chroma = Math.ceil(width / 2) * Math.ceil(height / 2);
  const [y, u, v] = (['y', 'u', 'v'] as const).map((name) =>
    unpack(data.emptyBoard[name], name === 'y' ? width * height : chroma),
  );
  if (!y || !u || !v) throw damaged(' (emptyBoard is not a picture of the camera’s size)');
  checkPossible(data, source);
  return { field, camera, ...(equipment && { equipment }), emptyBoard: { width, height, y, u, v } };
}

export async function loadTable(path: string): Promise<Table> {
  try {
    return parseTable(decodeText(readUpTo(path, MAX_FILE_BYTES, 'a calibration')), path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const cause = code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${code})`;
    throw new Refusal(`Cannot open the calibration ${path}: ${cause}. Check the path, or run "refn calibrate".`);
  }
}

export async function saveTable(path: string, table: Table): Promise<void> {
  writeWhole(path, formatTable(table));
}

/** Lossless: each sample less the one before it, deflated, in base64. */
function pack(plane: Uint8Array): string {
  const steps = plane.map((sample, i) => sample - (i > 0 ? plane[i - 1]! : 0));
  return deflateSync(steps).toString('base64');
}

function unpack(text: string, samples: number): Uint8Array | undefined {
  try {
    const plane = new Uint8Array(inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: samples }));
    for (let i = 1; i < plane.length; i++) plane[i]! += plane[i - 1]!;
    return plane.length === samples ? plane : undefined;
  } catch {
    return undefined;
  }
}
