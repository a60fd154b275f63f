import type { Table } from '../../calibration/table.ts';
import type { Observation } from '../../observations/observation.ts';
import { spliced } from '../../observations/splice.ts';
import { Refusal } from '../../refusal.ts';
import type { FileSource } from './messages.ts';
import { type Reading, Sections } from './sections.ts';

/**
 * The observations of a recording. Vision runs ahead in its own threads while the caller rules on them. Refuses if the
 * field is never in view.
 */
export async function* observeFile(table: Table, file: FileSource, reading: Reading): AsyncGenerator<Observation> {
  const sections = new Sections(table, file, reading);
  let wasInView = false;
  let whyNot = '';
  try {
    for await (const seen of spliced((number) => sections.at(number))) {
      wasInView ||= seen.kind === 'view';
      if (seen.kind === 'fault' && seen.fault === 'field-lost') whyNot = seen.cause!;
      if (seen.kind === 'end' && !wasInView) throw new Refusal(whyNot);
      yield seen;
    }
  } finally {
    await sections.stop();
  }
}
