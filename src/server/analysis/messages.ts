// What passes between the server and the thread that studies frames.
import type { Table } from '../../calibration/table.ts';
import type { Moment } from '../../game/log-format.ts';
import type { Tap } from '../../officiating/referee.ts';
import type { Report } from '../../officiating/report.ts';
import type { GameState } from '../../rules/index.ts';
import type { Chunk } from '../../video/chunk.ts';

export interface FileSource {
  readonly path: string;
  readonly chapters?: readonly string[];
  readonly captureFps?: number;
  /** The first and last frames to study. */
  readonly from?: number;
  readonly to?: number;
  /** Waits for each frame's time, as if it were live. */
  readonly paced?: boolean;
}

export interface Job {
  readonly table: Table;
  readonly state: GameState;
  /** Nobody is there to answer, so a question goes on with its likeliest answer. */
  readonly unattended: boolean;
  /** Without a file, frames come from `Analysis.push`. */
  readonly file?: FileSource;
}

export type ToWorker =
  /** `afterDrop`: the chunks before this one were never sent. */
  | { readonly kind: 'chunk'; readonly chunk: Chunk; readonly afterDrop: boolean }
  | { readonly kind: 'brief'; readonly state: GameState }
  | { readonly kind: 'tell'; readonly tap: Tap }
  | { readonly kind: 'previews'; readonly wanted: boolean }
  | { readonly kind: 'stop' };

export type FromWorker =
  /** `briefs` counts those that the referee had been given by then. */
  | { readonly kind: 'seen'; readonly moment: Moment; readonly reports: readonly Report[]; readonly briefs: number }
  | { readonly kind: 'chunk-done' }
  | { readonly kind: 'preview'; readonly jpeg: Uint8Array }
  | { readonly kind: 'warning'; readonly text: string }
  | { readonly kind: 'ended' }
  | { readonly kind: 'refused'; readonly cause: string };
