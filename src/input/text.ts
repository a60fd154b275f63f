// Text files as editors, shells and spreadsheets save them.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../refusal.ts';

export const MB = 2 ** 20;

/** What Notepad, PowerShell and Excel write. A short file gives too little to tell rarer encodings from these. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'windows-1252'];

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MB });
  // The byte order is left to iconv-lite, which also gets it right for text that is in no language.
  return iconv.decode(bytes, encoding?.replace(/-[lb]e$/, '') ?? 'utf-8');
}

const PIECE_BYTES = 64 * 1024;

/**
 * Reads a file or a pipe that should be `what`, and stops at the limit, so that a video given by mistake is refused at
 * once. It throws the file system's own errors.
 */
export function readUpTo(path: string, mostBytes: number, what: string): Buffer {
  const file = openSync(path, 'r');
  try {
    const pieces: Buffer[] = [];
    const { size } = fstatSync(file);
    for (let total = 0; Math.max(size, total) <= mostBytes; ) {
      const piece = Buffer.allocUnsafe(PIECE_BYTES);
      const length = readSync(file, piece);
      if (length === 0) return Buffer.concat(pieces);
      pieces.push(piece.subarray(0, length));
      total += length;
    }
    throw new Refusal(
      `${path} is over ${mostBytes / MB} MB, too large to be ${what}. Check that it is the right file.`,
    );
  } finally {
    closeSync(file);
  }
}
