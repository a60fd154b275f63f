import { setImmediate } from 'node:timers/promises';
import type { Table } from '../../calibration/table.ts';
import { tableOf } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import type { Observation } from '../../observations/observation.ts';
import type { Reel } from '../../review/reel.ts';
import { excerpt } from '../../review/ruling/excerpt.ts';
import { RecordingReferee, resumeAt } from '../../review/ruling/recording-referee.ts';
import { StretchWriter, stretchesFrom } from '../../review/ruling/saved-observations.ts';
import { describeState } from '../../rules/index.ts';
import { observeFile } from '../analysis/observe-file.ts';
import type { OpenGames } from '../games/open-games.ts';
import { mustHaveVideo } from './open-videos.ts';

export interface Watching {
  readonly signal: AbortSignal;
  /** Indexing a long recording takes seconds, and the first plays do not wait for it. */
  readonly reel: Promise<Reel>;
  onProgress(share: number): void;
  onWarning(text: string): void;
}

/** Has the referee rule the rest of a recording: from the saved observations as far as they go, and then from the video. */
export async function watchRecording(games: OpenGames, game: Game, watching: Watching): Promise<void> {
  const { signal, onProgress, onWarning } = watching;
  let lastFrame: number | undefined;
  const last = watching.reel.then((reel) => {
    lastFrame = reel.facts.last;
    return reel.momentOf(lastFrame);
  });
  last.catch(() => {});
  const table = await tableOf(game);
  let writer: StretchWriter | undefined;
  const referee = new RecordingReferee(game, table, {
    change: (work) => games.change(game.id, work),
    onSaved: (frame) => writer?.saveUntil(frame),
    onStart: () =>
      onWarning(
        `The video is taken to start with: ${describeState(game.state)}. If that is wrong, change it under Start.`,
      ),
  });
  async function rule(observations: Iterable<Observation> | AsyncIterable<Observation>): Promise<void> {
    for await (const observation of observations) {
      // Somebody may be stepping through frames on this server meanwhile.
      await setImmediate();
      signal.throwIfAborted();
      writer?.add(observation);
      referee.observe(observation);
      if (lastFrame) onProgress(observation.frame / lastFrame);
    }
  }

  const start = resumeAt(game);
  let next = start.frame;
  for (const { to, observations } of stretchesFrom(game, start.frame)) {
    await rule(next === start.frame ? excerpt(observations, start) : observations);
    next = to + 1;
  }
  if (next === 0 || next <= (await last).frame) {
    writer = new StretchWriter(game, next);
    await rule(observeFrom(next, game, table, watching));
    writer.saveUntil((await last).frame);
  }
  referee.observe({ kind: 'end', ...(await last) });
  games.change(game.id, () => game.update({ recording: { ...game.setup.recording!, ruled: true } }));
}

/** Vision's observations from a frame to the last, without the one that ends them. */
async function* observeFrom(from: number, game: Game, table: Table, { signal, onWarning }: Watching) {
  const { path, chapters, captureFps } = mustHaveVideo(game);
  const reading = { signal, onWarning: (text: string) => onWarning(text.replace(path, 'The recording')) };
  let isResuming = from > 0;
  for await (const observation of observeFile(table, { path, chapters, captureFps, from }, reading)) {
    // Vision numbers the figures afresh each time that it starts, as it would after a cut.
    if (isResuming) yield { kind: 'fault', fault: 'cut', frame: observation.frame, time: observation.time } as const;
    isResuming = false;
    if (observation.kind !== 'end') yield observation;
  }
}
