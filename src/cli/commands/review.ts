import { Command, Option } from 'commander';
import type { Direction, Team } from '../../rules/index.ts';
import { lengthMm } from '../arguments.ts';
import { captureFpsOption } from '../capture-fps.ts';
import { type StartOptions, setupFrom, withStartOptions } from '../game-start.ts';
import { openInBrowser, type ServingOptions, startServer, withServingOptions } from '../serving.ts';

interface Options extends ServingOptions, Omit<StartOptions, 'data'> {
  calibration?: string;
  fieldLength?: number;
  kicking?: Team;
  toward?: Direction;
  captureFps?: number;
  afresh?: boolean;
}

// Any free port, so that it can run beside a game being played.
export const review = withStartOptions(withServingOptions(new Command('review'), 0))
  .description('open a recording to go through frame by frame; its plays are found and ruled as you watch')
  .argument('<files...>', 'a video, its chapters in order, or the id of a saved game')
  .option('--calibration <file>', 'a calibration of this table and camera (default: from the video itself)')
  .addOption(
    new Option('--field-length <length>', 'goal line to goal line: mm, or with a unit (27.2in)')
      .argParser(lengthMm)
      .conflicts('calibration'),
  )
  .addOption(
    new Option('--toward <end>', 'it opens with a kickoff to this end (default: from the first formation)').choices([
      'left',
      'right',
    ]),
  )
  .addOption(new Option('--kicking <team>', 'who kicks it (default: home)').choices(['home', 'away']))
  .option('--home <name>', 'the home team')
  .option('--away <name>', 'the away team')
  .addOption(captureFpsOption())
  .option('--afresh', 'start a new review, even if this file has been opened before')
  .action(async ([file, ...later]: string[], options: Options) => {
    const { dataFolder } = await import('../../game/data-folder.ts');
    const { GameStore } = await import('../../game/store.ts');
    const { checkMeasurements } = await import('../../calibration/measurements.ts');
    const { gameToReview } = await import('../../review/open-file.ts');
    const measured =
      options.fieldLength === undefined ? undefined : checkMeasurements({ lengthMm: options.fieldLength });
    const isSetUp = [options.home, options.away, options.rules, options.set, options.season, options.date].some(
      Boolean,
    );
    const { id, isRecording } = await gameToReview(new GameStore(dataFolder(options.data)), file!, {
      ...options,
      later,
      start: isSetUp ? await setupFrom(options) : undefined,
    });
    const server = await startServer(options);
    if (isRecording) {
      const order = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ measured }),
      };
      await fetch(new URL(`/api/games/${id}/review/study`, server.url), order);
    }
    const page = new URL(`/games/${id}/review`, server.url).href;
    console.log(`The review is at ${page} (Ctrl+C stops it)`);
    if (options.open) await openInBrowser(page);
  });
