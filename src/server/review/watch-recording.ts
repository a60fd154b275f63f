import { tableOf } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import type { Report } from '../../officiating/report.ts';
import { Referee } from '../../referee/referee.ts';
import { ScratchLog } from '../../referee/scratch-log.ts';
import { Refusal } from '../../refusal.ts';
import { betweenPlays } from '../../rules/sequence.ts';
import { Analysis } from '../analysis/analysis.ts';
import type { OpenGames } from '../games/open-games.ts';
import { mustHaveVideo } from './library.ts';

export interface Watching {
  readonly signal: AbortSignal;
  readonly lastFrame: number;
  onFrame(frame: number): void;
  onWarning(text: string): void;
}

/** The first frame after every play found so far. */
const resumeFrame = (game: Game): number =>
  game.plays.reduce((frame, { footage }) => Math.max(frame, footage ? footage.to.frame + 1 : 0), 0);

/**
 * Has the referee watch the rest of a recording. A play is saved only once it is over, so stopping leaves no half of
 * one behind. When a person changes how the game stands, the referee starts again from the end of the last play.
 */
export async function watchRecording(games: OpenGames, game: Game, watching: Watching): Promise<void> {
  // This never goes back, so a play that a person has just removed is not found again.
  let from = 0;
  const onSaved = (): void => {
    from = Math.max(from, resumeFrame(game));
  };
  do onSaved();
  while (from <= watching.lastFrame && !(await watchFrom(games, game, from, watching, onSaved)));
  games.change(game.id, () => game.update({ recording: { ...game.setup.recording!, ruled: true } }));
}

/** True if it reached the end, and false if a person changed the game. */
async function watchFrom(
  games: OpenGames,
  game: Game,
  from: number,
  { signal, onFrame, onWarning }: Watching,
  onSaved: () => void,
): Promise<boolean> {
  const table = await tableOf(game);
  signal.throwIfAborted();
  const { path, chapters, captureFps } = mustHaveVideo(game);
  let standing = JSON.stringify(game.state);
  const unsaved = { log: new ScratchLog(betweenPlays(game.state)) };
  const save = (): void =>
    games.change(game.id, () => {
      for (const report of unsaved.log.reports) game.record(report);
      unsaved.log = new ScratchLog(game.state);
      standing = JSON.stringify(game.state);
      onSaved();
    });
  const record = (report: Report): void => {
    unsaved.log.record(report);
    if (report.kind === 'play-over') save();
  };
  const referee = new Referee(
    table,
    {
      get state() {
        return unsaved.log.state;
      },
      record,
    },
    { unattended: true },
  );

  let analysis: Analysis | undefined;
  const listening = new AbortController();
  try {
    const ended = await new Promise<boolean>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
      const unfollow = games.onChange(game.id, () => JSON.stringify(game.state) !== standing && resolve(false));
      listening.signal.addEventListener('abort', unfollow);
      const job = { table, file: { path, chapters, captureFps, from } };
      analysis = new Analysis(job, {
        onSeen({ frame }, observations) {
          onFrame(frame);
          try {
            for (const observation of observations) referee.observe(observation);
          } catch (error) {
            reject(error);
          }
        },
        onWarning: (text) => onWarning(text.replace(path, 'The recording')),
        onEnd: () => resolve(true),
        onFail: (cause) => reject(new Refusal(cause)),
      });
    });
    if (ended) save();
    return ended;
  } finally {
    listening.abort();
    await analysis?.stop();
  }
}
