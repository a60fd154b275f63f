// What passes between refn and the process that reads a camera for it.
import type { Chunk } from '../chunk.ts';
import type { CameraDevice } from './devices.ts';

/** Seconds on a steady clock that every process on the machine shares. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e9;

/** `attempt` counts the ways of opening the source that have failed. */
export type Job =
  { readonly kind: 'list' } | { readonly kind: 'read'; readonly source: string; readonly attempt: number };

export type News =
  | { readonly kind: 'listed'; readonly cameras: readonly CameraDevice[] }
  | { readonly kind: 'opening'; readonly isLastAttempt: boolean }
  | { readonly kind: 'opened'; readonly got: string }
  | { readonly kind: 'chunk'; readonly chunk: Chunk }
  | { readonly kind: 'failed'; readonly cause: string };
