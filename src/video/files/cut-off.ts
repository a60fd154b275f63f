import { type FileHandle, open } from 'node:fs/promises';

/** Whether an MP4, Matroska or AVI file is shorter than its own headers say. Other containers do not say. */
export async function isCutOff(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const start = await bytesAt(file, 0, 128);
    const text = start.toString('latin1');
    if (/^....(ftyp|moov|mdat|wide)/s.test(text)) return await lastBoxOverruns(file, size);
    if (text.startsWith('RIFF')) return start.readUInt32LE(4) > size;
    return text.startsWith('\x1a\x45\xdf\xa3') && segmentEnd(start) > size;
  } finally {
    await file.close();
  }
}

const bytesAt = async (file: FileHandle, position: number, length: number): Promise<Buffer> =>
  (await file.read(Buffer.alloc(length), 0, length, position)).buffer;

async function lastBoxOverruns(file: FileHandle, size: number): Promise<boolean> {
  for (let at = 0; at + 8 <= size; ) {
    const header = await bytesAt(file, at, 16);
    const short = header.readUInt32BE(0);
    const length = short === 1 ? Number(header.readBigUInt64BE(8)) : short;
    // Phones append trailers of their own, which are not boxes.
    if (length < 8 || !/^[\w ]{4}$/.test(header.toString('latin1', 4, 8))) return false;
    if (at + length > size) return /^(mdat|moof|moov)$/.test(header.toString('latin1', 4, 8));
    at += length;
  }
  return false;
}

/** Where Matroska's one top-level element ends, or 0 when it was written as a stream of unknown length. */
function segmentEnd(start: Buffer): number {
  const at = start.indexOf('18538067', 0, 'hex') + 4;
  if (at < 4 || at + 8 > start.length) return 0;
  const width = Math.min(8, Math.clz32(start[at]!) - 23);
  const ones = (1n << BigInt(7 * width)) - 1n;
  const length = BigInt(`0x${start.toString('hex', at, at + width)}`) & ones;
  return length === ones ? 0 : at + width + Number(length);
}
