import { open, stat } from 'node:fs/promises';
import { Refusal } from '../../refusal.ts';

/** How JPEG, PNG, WebP, TIFF and AVIF files begin, read as Latin-1. */
const PHOTO = /^(\xff\xd8\xff|\x89PNG|RIFF....WEBP|II\*\0|MM\0\*|....ftypavif)/s;
const HEIC = /^....ftyp(heic|heix|heim|heis|mif1)/s;

/** Tells a photo from a video by its first bytes, since names lie. Refuses what can be neither. */
export async function mediaKind(path: string, name: string): Promise<'photo' | 'video'> {
  const start = await firstBytes(path, name).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof Refusal) throw error;
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR')
      throw new Refusal(`There is no file at ${name}. Check the name and the folder.`);
    throw new Refusal(`${name} cannot be read (${error.code}). Check its name and its permissions.`);
  });
  if (HEIC.test(start)) throw new Refusal(`${name} is a HEIC photo, which cannot be read. Export it as a JPEG.`);
  return PHOTO.test(start) ? 'photo' : 'video';
}

async function firstBytes(path: string, name: string): Promise<string> {
  const entry = await stat(path);
  if (entry.isDirectory()) throw new Refusal(`${name} is a folder. Give a video or a photo inside it.`);
  if (!entry.isFile()) throw new Refusal(`${name} is a device or a pipe. Save the video to a file first.`);
  if (entry.size === 0) throw new Refusal(`${name} is empty. Copy it from the camera again.`);
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(12))).buffer.toString('latin1');
  } finally {
    await file.close();
  }
}
