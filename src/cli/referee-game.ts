import type { Table } from '../calibration/table.ts';
import { loadTable } from '../calibration/table-file.ts';
import { dataFolder } from '../game/data-folder.ts';
import { useTable } from '../game/files.ts';
import { Game } from '../game/game.ts';
import { filmedOn, recordingAt } from '../game/keeping/recording.ts';
import type { SetupInput } from '../game/log-format.ts';
import type { Entry, Play } from '../game/play.ts';
import { GameStore } from '../game/store.ts';
import { MB, readUpTo } from '../input/text.ts';
import { onDisk, writeWhole } from '../journal/disk.ts';
import { makeObservationFile, parseObservationFile } from '../observations/file.ts';
import type { Observation } from '../observations/observation.ts';
import { announcement } from '../officiating/announcement.ts';
import { Referee } from '../referee/referee.ts';
import { cite, type Direction, describeState, openingKickoff, type Team, toGo } from '../rules/index.ts';
import { minutesText } from '../rules/words.ts';
import { observeFile } from '../server/analysis/observe-file.ts';
import { callJson } from './call-json.ts';
import { print, warn } from './output.ts';
import { Progress } from './progress.ts';

export interface GameOptions {
  calibration: string;
  kicking: Team;
  toward: Direction;
  /** The teams, the rules, the season and the date. */
  start: SetupInput;
  data?: string;
  save: boolean;
  captureFps?: number;
  saveObservations?: string;
  fromObservations?: string;
  draw?: string;
  json?: boolean;
}

/** `refn game`: prints each play as it ends, or all of them as JSON. */
export async function refereeGame(videos: string[], options: GameOptions): Promise<void> {
  const { captureFps, start, save } = options;
  const table = await loadTable(options.calibration);
  const store = new GameStore(dataFolder(options.data));
  const recording = recordingAt(videos, captureFps);
  const setup = { ...start, date: start.date ?? filmedOn(videos[0]!), mode: 'recording', recording } as const;
  const game = save ? store.create(setup) : Game.inMemory(setup);
  const plays = (): Play[] => game.plays.filter(({ number }) => number !== null);
  try {
    if (save) useTable(game, table);
    game.enter([openingKickoff(options.kicking, options.toward)]);
    await watch(videos, table, game, options);
    game.update({ recording: { ...recording, ruled: true } });
  } finally {
    game.close();
    if (save && plays().length === 0) store.remove(game.id);
  }
  const saved = save && plays().length > 0 ? game.id : null;
  const open = game.questions.length;
  const closing = [
    plays().length === 0 && 'No play was seen.',
    open > 0 && `Open questions: ${open}.`,
    saved && `Saved as ${saved}; "refn serve" opens it for review.`,
  ];
  print(options, { plays: plays().map(playJson), game: saved }, closing.filter(Boolean).join('\n'));
}

async function watch([video, ...chapters]: string[], table: Table, game: Game, options: GameOptions): Promise<void> {
  const { captureFps, json, saveObservations, fromObservations, draw } = options;
  const progress = new Progress();
  const referee = new Referee(table, game, { unattended: true });
  const reading = { onWarning: warn, onProgress: (share: number) => progress.show(share) };
  const observations = fromObservations
    ? readObservations(fromObservations)
    : observeFile(table, { path: video!, chapters, captureFps }, reading);
  const kept: Observation[] = [];
  try {
    for await (const observation of observations) {
      if (saveObservations || draw) kept.push(observation);
      const isOver = referee.observe(observation).some(({ kind }) => kind === 'play-over');
      if (!isOver || json) continue;
      progress.clear();
      console.log(playText(game.plays.findLast(({ footage }) => footage)!));
    }
  } finally {
    progress.clear();
  }
  if (saveObservations) writeWhole(saveObservations, makeObservationFile(kept));
  if (!draw) return;
  const { drawObservations } = await import('./draw-observations.ts');
  const { Recording } = await import('../video/files/recording.ts');
  const recording = await Recording.open(video!, { chapters, captureFps });
  await drawObservations(kept, recording, draw).finally(() => recording.close());
}

function readObservations(path: string): Observation[] {
  const bytes = onDisk(`read ${path}`, () => readUpTo(path, 200 * MB, 'a file of observations'));
  return parseObservationFile(bytes, path);
}

function entryLines({ call, question, rulings }: Entry): string[] {
  const said = rulings.filter(({ kind }) => kind !== 'next').map(({ text, rules }) => cite(text, rules));
  if (!question) return call ? [announcement(call, rulings[0]), ...said.slice(1)] : said;
  return [`Question: ${question.text} For now: ${question.answers[0]?.label ?? 'nothing'}.`, ...said];
}

function playText({ number, footage, entries, after }: Play): string {
  const at = minutesText(Math.floor(footage?.from.time ?? 0));
  const notes = footage?.notes.map((note) => `Note: ${note}`) ?? [];
  return [`Play ${number}, at ${at}`, ...entries.flatMap(entryLines), ...notes, describeState(after)].join('\n  ');
}

function playJson({ entries, footage, after }: Play): object {
  const { possession, ballOn, down, next, quarter, clock, score } = after;
  return {
    calls: entries.flatMap(({ call, question, rulings }) =>
      call ? [callJson(call, announcement(call, question ? undefined : rulings[0]))] : [],
    ),
    questions: entries.flatMap(({ question }) =>
      question ? [{ text: question.text, answers: question.answers.map(({ label }) => label) }] : [],
    ),
    notes: footage?.notes ?? [],
    after: { possession, ballOn, down, toGo: toGo(after), next, quarter, clock, score },
  };
}
