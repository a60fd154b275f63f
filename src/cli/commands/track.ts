import { Command, InvalidArgumentError } from 'commander';
import type { Streak } from '../../observations/sighting.ts';
import type { BallTrack } from '../../vision/ball/ball-track.ts';
import type { TrackPicture } from '../../vision/ball/track-picture.ts';
import { captureFpsOption } from '../capture-fps.ts';
import { print, warn } from '../output.ts';

interface Options {
  ballSize?: number;
  captureFps?: number;
  picture?: string;
  json?: boolean;
}

function ballSize(text: string): number {
  if (Number(text) >= 3 && Number(text) <= 200) return Number(text);
  throw new InvalidArgumentError('Give a number of pixels from 3 to 200.');
}

export const track = new Command('track')
  .description('find the ball in each frame of a video; it needs no calibration')
  .argument('<file>')
  .option('--ball-size <pixels>', "the ball's length in the picture (default: as with a whole board in view)", ballSize)
  .addOption(captureFpsOption())
  .option('--picture <file.png>', 'draw every ball that was found on one picture')
  .option('--json', 'print one JSON value')
  .action(async (file: string, options: Options) => {
    const { openVideo } = await import('../../video/files/open-video.ts');
    const { sightingsIn } = await import('../../vision/ball/sightings-in.ts');
    const { TrackPicture } = await import('../../vision/ball/track-picture.ts');
    const ball: ReturnType<typeof placeOf>[] = [];
    const lines: string[] = [];
    let strobe: TrackPicture | undefined;
    const frames = openVideo(file, { captureFps: options.captureFps, onWarning: warn });
    for await (const sighting of sightingsIn(frames, options.ballSize)) {
      ball.push(...sighting.streaks.map(placeOf));
      lines.push(`Flight ${lines.length + 1}: ${describe(sighting)}`);
      if (!options.picture) continue;
      strobe ??= new TrackPicture(sighting.background);
      strobe.add(sighting);
    }
    if (options.picture && strobe) {
      const { encodePng } = await import('../../video/pictures/photo.ts');
      const { writeWhole } = await import('../../journal/disk.ts');
      writeWhole(options.picture, await encodePng(strobe.picture, strobe.svg));
    } else if (options.picture) warn('no picture was written, since no ball was seen');
    print(options, { ball }, lines.join('\n') || 'No ball was seen in flight. If there is one, try --ball-size.');
  });

function placeOf({ frame, time, from, to }: Streak): { frame: number; time: number; pixel: number[] } {
  return { frame, time, pixel: [from.u + to.u, from.v + to.v].map((twice) => Math.round(50 * twice) / 100) };
}

function describe({ streaks, rest }: BallTrack): string {
  const [first, last] = [placeOf(streaks[0]!), placeOf(streaks.at(-1)!)];
  const [from, to] = [first, last].map(({ pixel }) => pixel.map(Math.round).join(','));
  const seen = `seen in ${streaks.length} of frames ${first.frame} to ${last.frame}`;
  return `${seen}, from ${from} until it ${rest ? 'stopped' : 'was lost'} at ${to}.`;
}
