import { addAbortSignal, Readable } from 'node:stream';
import type { Table } from '../../calibration/table.ts';
import type { Observation } from '../../observations/observation.ts';
import { Refusal } from '../../refusal.ts';
import { Analysis, type AnalysisListener } from './analysis.ts';
import type { FileSource } from './messages.ts';

interface Reading extends Pick<AnalysisListener, 'onWarning' | 'onProgress'> {
  readonly signal?: AbortSignal;
}

/** The observations of a recording. Vision runs ahead in its own thread while the caller rules on them. */
export async function* observeFile(table: Table, file: FileSource, reading: Reading): AsyncGenerator<Observation> {
  const { signal, onWarning, onProgress } = reading;
  const seen = new Readable({ objectMode: true, read() {} });
  if (signal) addAbortSignal(signal, seen);
  let failure: Refusal | undefined;
  const analysis = new Analysis(
    { table, file, isSparing: true },
    {
      onSeen(_, observations) {
        for (const observation of observations) seen.push(observation);
      },
      onWarning,
      onProgress,
      onEnd: () => seen.push(null),
      onFail(cause) {
        failure = new Refusal(cause);
        seen.push(null);
      },
    },
  );
  try {
    yield* seen as AsyncIterable<Observation>;
    // What was seen before a failure is still ruled on.
    if (failure) throw failure;
  } finally {
    await analysis.stop();
  }
}
