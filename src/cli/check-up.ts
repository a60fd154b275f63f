import { mkdirSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus, release, totalmem, version } from 'node:os';
import { join } from 'node:path';
import { dataFolder } from '../game/data-folder.ts';
import { onDisk } from '../journal/disk.ts';
import { Refusal } from '../refusal.ts';
import { checkNode } from './node-version.ts';

export interface Finding {
  readonly name: string;
  readonly ok: boolean;
  readonly found: string;
}

const SAMPLE = join(import.meta.dirname, '../../fixtures/ray-traced/classic/pass-02');
/** About the clips of one game at 1080p. */
const LEAST_FREE_GB = 1;

function node(): string {
  checkNode();
  return `${process.versions.node} on ${process.platform} ${process.arch}`;
}

function machine(): string {
  const system = process.platform === 'win32' ? `${version()} ${release()}` : `kernel ${release()}`;
  const processor = cpus()[0]?.model.trim() ?? 'unknown processor';
  return `${system}, ${processor}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
}

/** Having none is no fault: a phone's stream or a recording needs none. */
async function cameras(): Promise<string> {
  const { listCameras } = await import('../video/camera/reader.ts');
  const { cameraText } = await import('../video/camera/source.ts');
  return (await listCameras()).map(cameraText).join('; ') || 'none connected';
}

async function pictures(): Promise<string> {
  const { default: sharp } = await import('sharp');
  return `sharp ${sharp.versions.sharp}, libvips ${sharp.versions.vips}`;
}

async function decoder(): Promise<string> {
  const { Codec, getFFmpegInfo } = await import('../video/ffmpeg/ffmpeg.ts');
  const codecs = ['h264', 'hevc', 'vp8', 'vp9', 'mjpeg'];
  const missing = codecs.filter((name) => !Codec.findDecoderByName(name as never));
  if (missing.length > 0) throw new Refusal(`FFmpeg cannot decode ${missing.join(', ')}; install refn again.`);
  const { version, configuration } = getFFmpegInfo();
  const licence = configuration.includes('--enable-nonfree') ? 'non-free' : 'GPL';
  return `FFmpeg ${version} (a ${licence} build), with ${codecs.join(', ')}`;
}

async function backend(): Promise<string> {
  const { startBackend, tf } = await import('../vision/bases/backend.ts');
  const name = await startBackend();
  const simd = name === 'wasm' && (await tf.env().getAsync('WASM_HAS_SIMD_SUPPORT'));
  return simd ? 'wasm, with SIMD' : name;
}

function data(folder: string): string {
  const { bavail, bsize } = onDisk(`write in ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    rmSync(mkdtempSync(join(folder, 'doctor-')), { recursive: true });
    return statfsSync(folder);
  });
  const freeGb = (bavail * bsize) / 1e9;
  const found = `${folder}, ${freeGb.toFixed(1)} GB free`;
  if (freeGb < LEAST_FREE_GB) throw new Refusal(`${found}; make room with "refn games prune", or choose --data.`);
  return found;
}

/** A slow machine is no fault: it rules recordings just as well. */
async function speed(): Promise<string> {
  const { replayFixture } = await import('../game/fixtures/replay.ts');
  const { probeVideo } = await import('../video/files/probe.ts');
  const { seconds } = await probeVideo(`${SAMPLE}.mp4`);
  // The first replay is spent compiling, which a game pays for only once.
  const { grade } = await replayFixture(`${SAMPLE}.fixture.json`);
  if (grade !== 'right') throw new Refusal(`The call on a bundled clip was ${grade}; install refn again.`);
  const started = performance.now();
  await replayFixture(`${SAMPLE}.fixture.json`);
  const times = seconds / ((performance.now() - started) / 1000);
  const advice = times < 1 ? '; live calls will come late, so close other programs or lower the frame rate' : '';
  return `ruled a 720p60 pass rightly at ${times.toFixed(1)} times real speed${advice}`;
}

/** `refn doctor`. One part that fails, even to load, does not hide the others. */
export async function checkUp(chosenData?: string): Promise<Finding[]> {
  const checks: Record<string, () => string | Promise<string>> = {
    Node: node,
    Decoder: decoder,
    'TensorFlow backend': backend,
    'Data folder': () => data(dataFolder(chosenData)),
    Speed: speed,
    Pictures: pictures,
    Cameras: cameras,
    Machine: machine,
    refn: () => createRequire(import.meta.url)('../../package.json').version,
  };
  const findings: Finding[] = [];
  for (const [name, check] of Object.entries(checks)) {
    try {
      findings.push({ name, ok: true, found: await check() });
    } catch (error) {
      findings.push({ name, ok: false, found: (error as Error).message.split('\n')[0]! });
    }
  }
  return findings;
}
