// What passes between the server and the thread that studies frames.
import type { Table } from '../../calibration/table.ts';
import type { Moment } from '../../game/log-format.ts';
import type { Observation } from '../../observations/observation.ts';
import type { Recording } from '../../video/files/recording.ts';
import type { Delivery } from './backlog.ts';

export interface FileSource {
  readonly path: string;
  readonly chapters?: readonly string[];
  readonly captureFps?: number;
  /** The first frame to study. */
  readonly from?: number;
  /** Makes it a section of a recording: it is studied up to this real time, and has no `end` unless the file ends first. */
  readonly until?: number;
  /** Saves indexing the files again. */
  readonly indexes?: Recording['indexes'];
  /** Waits for each frame's time, as if it were live. */
  readonly paced?: boolean;
}

export interface Job {
  readonly table: Table;
  /** Without a file, frames come from `Analysis.push`. */
  readonly file?: FileSource;
  /** Says nothing of a frame that gave no observation, since each message wakes the other thread. */
  readonly isSparing?: boolean;
}

export type ToWorker =
  | ({ readonly kind: 'chunk' } & Delivery)
  | { readonly kind: 'previews'; readonly wanted: boolean }
  | { readonly kind: 'stop' };

export type FromWorker =
  | { readonly kind: 'seen'; readonly moment: Moment; readonly observations: readonly Observation[] }
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'chunk-done' }
  | { readonly kind: 'preview'; readonly jpeg: Uint8Array }
  | { readonly kind: 'warning'; readonly text: string }
  | { readonly kind: 'ended' }
  | { readonly kind: 'refused'; readonly cause: string };
