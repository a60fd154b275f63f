// Making a damaged game open again, and saying what that cost.
import { type Setup, setupSchema } from '../log-format.ts';
import type { GameStore } from '../store.ts';

export interface Repair {
  /** The numbers of the lines given up. */
  readonly lost: readonly number[];
  /** Where the damaged log was copied, untouched. */
  readonly original?: string;
  /** The numbers of the plays that no longer fit. */
  readonly misfits: readonly (number | null)[];
  readonly isSetupLost: boolean;
  /** All of that in sentences. */
  readonly said: readonly string[];
}

const isOfSetup = (line: string): boolean => /"kind":"setup"|"teams":|"quarterSeconds":/.test(line);

/** What a damaged line seems to say. Its seal is broken, so a person has to confirm it. */
function setupIn(line: string): Setup | undefined {
  try {
    return setupSchema.safeParse(JSON.parse(line).edits[0].value).data;
  } catch {
    return undefined;
  }
}

export function repairGame(store: GameStore, id: string): Repair {
  const { lost, unread, copies, original } = store.repair(id);
  using game = original ? store.open(id) : store.read(id);
  const line = unread.findLast(isOfSetup);
  const latest = game.count.items.findLast(({ value }) => value.kind === 'setup');
  const writtenAt = line && /"at":"([^"]+)"/.exec(line)?.[1];
  // A sound set-up that was written later holds all that the damaged one did.
  if (line && !(latest && writtenAt && latest.at > writtenAt)) game.update({ ...setupIn(line), lost: true });
  const misfits = game.misfits.map(({ number }) => number);
  const isSetupLost = game.setup.lost === true;
  const said = [
    copies > 1 && `The log held ${copies} copies joined end to end, and the longest is kept.`,
    lost.length > 0 && `Left out of the log as damaged: line ${lost.join(', ')}.`,
    original ? `The damaged log is kept as ${original}.` : 'The log is sound.',
    original && misfits.length > 0 && `Check these plays, which no longer fit: ${misfits.join(', ')}.`,
    isSetupLost && 'The set-up was lost. Until the teams and the settings are given again, they are only a guess.',
  ].filter((sentence) => typeof sentence === 'string');
  return { lost, original, misfits, isSetupLost, said };
}
