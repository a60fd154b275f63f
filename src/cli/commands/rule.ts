import { extname } from 'node:path';
import { Command, Option } from 'commander';
import type { YardPoint } from '../../calibration/units.ts';
import { type PlayKind, VERDICTS } from '../../officiating/call.ts';
import type { LoneRuling } from '../../referee/lone-play.ts';
import { Refusal } from '../../refusal.ts';
import { yardLine, yardPoint } from '../arguments.ts';
import { callJson } from '../call-json.ts';
import { captureFpsOption } from '../capture-fps.ts';
import { print, warn } from '../output.ts';

interface Options {
  calibration: string;
  play: PlayKind;
  los: number;
  toward: 'left' | 'right';
  carrier?: YardPoint;
  evidence?: string;
  captureFps?: number;
  json?: boolean;
}

export const rule = new Command('rule')
  .description('rule on a clip of one play, which starts with the teams lined up')
  .argument('<clip>')
  .requiredOption('--calibration <file>', 'from "refn calibrate"')
  .addOption(new Option('--play <kind>', 'what to rule on').choices(Object.keys(VERDICTS)).makeOptionMandatory())
  .requiredOption('--los <yards>', 'the line of scrimmage or of the kick, from the left goal line', yardLine)
  .addOption(new Option('--toward <end>', 'the end attacked').choices(['left', 'right']).makeOptionMandatory())
  .option(
    '--carrier <x,y>',
    "on a run, where the carrier's base starts, in yards (default: the quarterback)",
    yardPoint,
  )
  .option('--evidence <file.png>', 'draw the last call; earlier ones get -1 or -2 added to the name')
  .addOption(captureFpsOption())
  .option('--json', 'print one JSON value')
  .action(async (clip: string, options: Options) => {
    const { play, los: line, toward, carrier, captureFps, evidence } = options;
    if (evidence !== undefined && extname(evidence).toLowerCase() !== '.png')
      throw new Refusal(`The evidence is a PNG picture, but --evidence is ${evidence}; end its name with .png.`);
    const { loadTable } = await import('../../calibration/table-file.ts');
    const { openVideo } = await import('../../video/files/open-video.ts');
    const { ruleLonePlay } = await import('../../referee/lone-play.ts');
    const table = await loadTable(options.calibration);
    const frames = openVideo(clip, { captureFps, lends: true, onWarning: warn });
    const ruled = await ruleLonePlay(table, frames, { play, line, toward, carrier });
    const pictures = evidence === undefined ? [] : await draw(evidence, clip, ruled, captureFps);

    const { calls, notes } = ruled;
    // A program that reads only the calls would not learn why there are none.
    if (options.json && calls.length === 0) for (const note of notes) warn(note);
    const lines = calls.flatMap(({ call, text }) => [text, ...call.answers.map(({ label }) => `  - ${label}`)]);
    const nothing = { pass: 'No throw was seen.', run: 'The carrier was not stopped.' }[play as string];
    print(
      options,
      { calls: calls.map(({ call, text }) => callJson(call, text)), notes, evidence: pictures },
      [
        ...(calls.length > 0 ? lines : [`No call. ${nothing ?? 'No kick was seen.'}`]),
        ...notes.map((note) => `Note: ${note}`),
        ...pictures.map((path) => `Evidence: ${path}`),
      ].join('\n'),
    );
  });

async function draw(path: string, clip: string, ruled: LoneRuling, captureFps?: number): Promise<string[]> {
  const { drawEvidence, framesNeeded } = await import('../../evidence/pictures.ts');
  const { Recording } = await import('../../video/files/recording.ts');
  const { writeWhole } = await import('../../journal/disk.ts');
  const recording = await Recording.open(clip, { captureFps });
  try {
    const paths = ruled.calls.map((_, i, all) => (i === all.length - 1 ? path : path.replace(/.png$/i, `-${i + 1}$&`)));
    for (const [i, { call }] of ruled.calls.entries()) {
      const { from, to } = framesNeeded(call);
      writeWhole(paths[i]!, await drawEvidence(call, ruled.camera, recording.frames(Math.max(from, 0), to)));
    }
    return paths;
  } finally {
    await recording.close();
  }
}
