import { extname, resolve } from 'node:path';
import { Refusal } from '../../../refusal.ts';
import { plural } from '../../../rules/words.ts';
import { print, warn } from '../../output.ts';
import { Progress } from '../../progress.ts';
import { STOP_SIGNALS } from '../../serving.ts';
import { findGame, gameCommand, type Options, playNumbered } from './saved.ts';

export const highlightsCommand = gameCommand('highlights', 'make an MP4 of the scores, turnovers and long plays')
  .option('-o, --output <file>', 'where to write it (default: GAME-highlights.mp4)')
  .option('--every-play', 'show every play, without the set-up time')
  .action(async (name: string, options: Options & { output?: string; everyPlay?: boolean }) => {
    const { planHighlights } = await import('../../../review/highlights/plan.ts');
    const { writeHighlights } = await import('../../../review/highlights/write.ts');
    const game = await findGame(name, options, 'read');
    const file = options.output ?? `${game.id}-highlights.mp4`;
    if (extname(file).toLowerCase() !== '.mp4') throw new Refusal(`Highlights are an MP4: end ${file} with .mp4.`);
    const plan = planHighlights(game, options);
    if (plan.highlights.some(({ video }) => [video.path, ...(video.chapters ?? [])].includes(resolve(file))))
      throw new Refusal(`${file} is the game's own video. Choose another name.`);
    if (plan.missing.length > 0) warn(`left out, since there is no video: play ${plan.missing.join(', ')}`);

    const [stop, progress] = [new AbortController(), new Progress()];
    for (const signal of STOP_SIGNALS)
      process.once(signal, () => stop.abort(new Refusal('Cancelled. Nothing was written.')));
    const making = { signal: stop.signal, onProgress: (share: number) => progress.show(share) };
    const starts = await writeHighlights(file, plan, making).finally(() => progress.clear());
    const plays = plan.highlights.map(({ number }, at) => ({
      number,
      seconds: starts[at],
      video: playNumbered(game, `${number}`).footage?.from,
    }));
    print(options, { file, plays }, `Saved ${plural(plays.length, 'play')} as ${file}.`);
  });
