// Files as one plain tar, with a manifest first and their checksums last. Game files and backups are both made so.
import { createHash, type Hash } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { extract, pack } from 'tar-stream';
import { z } from 'zod';
import { MB } from '../../input/text.ts';
import { diskRefusal } from '../../journal/disk.ts';
import { Refusal } from '../../refusal.ts';

const MANIFEST_FILE = 'manifest.json';
const CHECKSUMS_FILE = 'checksums.json';
const MAX_MANIFEST_BYTES = 4096;
const MAX_CHECKSUMS_BYTES = 64 * MB;
/** A tar is made of blocks, and ends with two empty ones. */
const BLOCK_BYTES = 512;

export interface ArchiveKind {
  readonly format: string;
  readonly version: number;
  /** What it holds, as in "a game". */
  readonly holds: string;
  /** What it is called, as in "a refn game file". */
  readonly called: string;
  /** Earlier versions than this had no checksums. */
  readonly checksumsSince: number;
  readonly mostFiles: number;
  /** The most bytes that a file of this name may have. A name that has no place has none, so no path leads outside. */
  limitOf(name: string): number | undefined;
}

export interface Member {
  readonly name: string;
  readonly path: string;
}

type Unpacked = AsyncIterable<Buffer> & { header: { name: string; type?: string | null; size?: number } };

async function* hashed(chunks: AsyncIterable<Buffer>, hash: Hash): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
}

/** A file that grows meanwhile, as a log does, is taken as long as it was when its turn came. */
export function packArchive({ format, version }: ArchiveKind, members: readonly Member[]): Readable {
  const archive = pack();
  const out = new PassThrough();
  archive.entry({ name: MANIFEST_FILE }, JSON.stringify({ format, version }));
  const addFiles = async (): Promise<void> => {
    const checksums: Record<string, string> = {};
    for (const { name, path } of members) {
      const size = statSync(path, { throwIfNoEntry: false })?.size;
      if (!size) continue;
      const hash = createHash('sha256');
      await pipeline(hashed(createReadStream(path, { end: size - 1 }), hash), archive.entry({ name, size }));
      checksums[name] = hash.digest('hex');
    }
    archive.entry({ name: CHECKSUMS_FILE }, JSON.stringify(checksums));
    archive.finalize();
  };
  Promise.all([addFiles(), pipeline(archive, out)]).catch((error) => out.destroy(error));
  return out;
}

/** Writes an archive's files into `folder` and returns their names. `source` names it in refusals. */
export async function unpackArchive(
  kind: ArchiveKind,
  path: string,
  source: string,
  folder: string,
): Promise<string[]> {
  const unreadable = new Refusal(`${source} is not ${kind.called}, or is cut short.`);
  const archive = extract();
  const input = createReadStream(path).on('error', (error) => archive.destroy(error));
  input.pipe(archive);
  // An entry that was cut short before anything read it never ends, so each read also waits on the archive.
  const failed = new Promise<never>((_, reject) => archive.on('error', reject));
  failed.catch(() => {});
  const json = async (entry: AsyncIterable<Buffer>): Promise<unknown> =>
    JSON.parse(await Promise.race([text(entry), failed]));
  const found = new Map<string, string>();
  let version: number | undefined;
  let stated: Record<string, string> | undefined;
  let blocks = 2;
  try {
    for await (const entry of archive as AsyncIterable<Unpacked>) {
      const { name, size = 0 } = entry.header;
      blocks += 1 + Math.ceil(size / BLOCK_BYTES);
      if (version === undefined) {
        if (name !== MANIFEST_FILE || size > MAX_MANIFEST_BYTES) throw unreadable;
        ({ version } = z.object({ format: z.literal(kind.format), version: z.int() }).parse(await json(entry)));
        if (version > kind.version)
          throw new Refusal(`${source} was written by a newer version of refn (format ${version}). Update refn.`);
      } else if (name === CHECKSUMS_FILE && size <= MAX_CHECKSUMS_BYTES) {
        stated = z.record(z.string(), z.string()).parse(await json(entry));
      } else {
        checkMember(kind, entry.header, source, found.size, folder);
        const hash = createHash('sha256');
        await mkdir(dirname(join(folder, name)), { recursive: true });
        await using file = await open(join(folder, name), 'wx');
        await Promise.race([writeFile(file, hashed(entry, hash)), failed]);
        await file.sync();
        found.set(name, hash.digest('hex'));
      }
    }
  } catch (error) {
    const cause = diskRefusal(`import ${source}`, error);
    throw cause instanceof Refusal ? cause : unreadable;
  } finally {
    input.destroy();
  }
  if (version === undefined || input.bytesRead < blocks * BLOCK_BYTES) throw unreadable;
  if (!stated && version >= kind.checksumsSince) throw unreadable;
  const damaged = stated && Object.keys(stated).find((name) => stated[name] !== found.get(name));
  if (damaged) throw new Refusal(`${source} is damaged: ${shown(damaged)} is not as it was saved. Copy it again.`);
  return [...found.keys()];
}

const shown = (name: string): string => JSON.stringify(name.slice(0, 80));

function checkMember(
  { limitOf, mostFiles, holds }: ArchiveKind,
  { name, type, size = 0 }: Unpacked['header'],
  source: string,
  count: number,
  folder: string,
): void {
  const limit = type === 'file' ? limitOf(name) : undefined;
  const refuse = (what: string): Refusal => new Refusal(`${source} holds ${what}, so it was not imported.`);
  if (limit === undefined || existsSync(join(folder, name)))
    throw refuse(`${shown(name)}, which has no place in ${holds}`);
  if (size > limit) throw refuse(`${shown(name)} of ${Math.ceil(size / MB)} MB, over the limit of ${limit / MB} MB`);
  if (count >= mostFiles) throw refuse(`more than the limit of ${mostFiles} files`);
}
