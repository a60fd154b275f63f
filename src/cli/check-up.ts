import { mkdirSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '../game/data-folder.ts';
import { onDisk } from '../journal/disk.ts';
import { Refusal } from '../refusal.ts';

export interface Finding {
  readonly name: string;
  readonly ok: boolean;
  readonly found: string;
}

const SAMPLE = join(import.meta.dirname, '../../fixtures/ray-traced/classic/pass-02');
/** About the clips of one game at 1080p. */
const LEAST_FREE_GB = 1;

async function decoder(): Promise<string> {
  const { Codec, getFFmpegInfo } = await import('../video/ffmpeg/ffmpeg.ts');
  const codecs = ['h264', 'hevc', 'vp8', 'vp9', 'mjpeg'];
  const missing = codecs.filter((name) => !Codec.findDecoderByName(name as never));
  if (missing.length > 0) throw new Refusal(`FFmpeg cannot decode ${missing.join(', ')}; install refn again.`);
  return `FFmpeg ${getFFmpegInfo().version}, with ${codecs.join(', ')}`;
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
    Node: () => `${process.versions.node} on ${process.platform} ${process.arch}`,
    Decoder: decoder,
    'TensorFlow backend': backend,
    'Data folder': () => data(dataFolder(chosenData)),
    Speed: speed,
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
