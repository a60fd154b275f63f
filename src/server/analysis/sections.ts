// A long recording is watched in overlapping sections, several at once where there are cores for them.
import { availableParallelism } from 'node:os';
import { addAbortSignal, Readable } from 'node:stream';
import type { Table } from '../../calibration/table.ts';
import { clamp, sum } from '../../maths/statistics.ts';
import type { Observation } from '../../observations/observation.ts';
import { OVERLAP_SECONDS, type Section } from '../../observations/splice.ts';
import { Refusal } from '../../refusal.ts';
import type { Recording } from '../../video/files/recording.ts';
import { Analysis } from './analysis.ts';
import type { FileSource } from './messages.ts';

export interface Reading {
  readonly signal?: AbortSignal;
  onWarning?(text: string): void;
  /** What share of the recording has been read, if it is read from its start. */
  onProgress?(share: number): void;
  /** Where sections start is the same on every machine, and so are the observations. */
  readonly sectionSeconds?: number;
  readonly atOnce?: number;
}

const SECTION_SECONDS = 600;
/** A section keeps two cores busy, and takes some 300 MB. */
const AT_ONCE = clamp(Math.floor(availableParallelism() / 2), 1, 4);

export class Sections {
  readonly #table: Table;
  readonly #file: FileSource;
  readonly #reading: Reading;
  readonly #started: Promise<Section | undefined>[] = [];
  readonly #analyses: Analysis[] = [];
  /** What is wrong in an overlap is told of twice. */
  readonly #warned = new Set<string>();
  /** The share of the recording that each section has read. */
  readonly #read: number[] = [];
  #recording: Promise<Recording> | undefined;
  #isStopped = false;

  constructor(table: Table, file: FileSource, reading: Reading) {
    [this.#table, this.#file, this.#reading] = [table, file, reading];
    for (let lane = 0; lane < (reading.atOnce ?? AT_ONCE); lane++) this.#startNext();
  }

  /** Each has been started by the time that the one before it has ended. */
  async at(number: number): Promise<Section> {
    const section = await this.#started[number];
    if (!section) throw new Refusal(`${this.#file.path} changed while it was being read. Open it again.`);
    return section;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#analyses.map((analysis) => analysis.stop()));
  }

  #startNext(): void {
    const section = this.#start(this.#started.length);
    // A failure is for whoever asks for the section.
    section.catch(() => {});
    this.#started.push(section);
  }

  async #start(number: number): Promise<Section | undefined> {
    const { from = 0 } = this.#file;
    const { sectionSeconds = SECTION_SECONDS } = this.#reading;
    // Indexing takes seconds, and the first plays do not wait for it.
    if (number === 0 && from === 0) return this.#watch(number, {}, sectionSeconds);
    this.#recording ??= import('../../video/files/recording.ts').then(({ Recording }) =>
      Recording.open(this.#file.path, this.#file),
    );
    const recording = await this.#recording;
    const { times, pace, indexes } = recording;
    const start = times[from]! * pace + number * sectionSeconds;
    if (this.#isStopped || (number > 0 && start + OVERLAP_SECONDS >= times.at(-1)! * pace)) return undefined;
    return this.#watch(number, { from: recording.indexAt(start / pace), indexes }, start + sectionSeconds);
  }

  #watch(number: number, start: Pick<FileSource, 'from' | 'indexes'>, until: number): Section {
    const { signal, onWarning, onProgress } = this.#reading;
    const seen = new Readable({ objectMode: true, read() {} });
    // An abort is heard by whoever reads the section, and nobody may be reading it yet.
    if (signal) addAbortSignal(signal, seen).on('error', () => {});
    let failure: Refusal | undefined;
    let isLast = false;
    const file = { ...this.#file, ...start, until: until + OVERLAP_SECONDS };
    const analysis = new Analysis(
      { table: this.#table, file, isSparing: true },
      {
        onSeen: (_, observations) => {
          for (const observation of observations) seen.push(observation);
          isLast ||= observations.at(-1)?.kind === 'end';
        },
        onWarning: (text) => {
          if (!this.#warned.has(text)) onWarning?.(text);
          this.#warned.add(text);
        },
        onProgress: (share) => {
          this.#read[number] = share;
          onProgress?.(Math.min(1, sum(this.#read)));
        },
        onEnd: () => {
          if (!isLast) this.#startNext();
          seen.push(null);
        },
        onFail: (cause) => {
          failure = new Refusal(cause);
          seen.push(null);
        },
      },
    );
    this.#analyses.push(analysis);
    async function* observations(): AsyncGenerator<Observation> {
      yield* seen as AsyncIterable<Observation>;
      if (failure) throw failure;
    }
    return { observations: observations(), until };
  }
}
