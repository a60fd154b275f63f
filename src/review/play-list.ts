// A game's plays as the list shows them. Pages use it too.
import type { Entry, Play } from '../game/play.ts';
import { clamp } from '../maths/statistics.ts';
import { clockText, describeState, type RulingKind } from '../rules/index.ts';

export const FILTERS = ['doubts', 'overrules', 'scores', 'turnovers'] as const;
export type Filter = (typeof FILTERS)[number];

export interface ListedPlay {
  readonly id: number;
  /** An interlude, such as a timeout, has none. */
  readonly number: number | null;
  readonly situation: string;
  readonly result: string;
  readonly tags: readonly Filter[];
  readonly hasQuestion: boolean;
  /** It no longer fits the plays before it. */
  readonly misfit: boolean;
  readonly decidingFrame?: number;
  /** Its first and last frames. */
  readonly frames?: { readonly from: number; readonly to: number };
}

const SCORES: readonly RulingKind[] = ['touchdown', 'field-goal', 'safety', 'try-good'];
const TURNOVERS: readonly RulingKind[] = ['interception', 'turnover-on-downs'];
const ASIDES: readonly RulingKind[] = ['next', 'first-down', 'notice', 'miss'];

const isDoubt = ({ call, question }: Entry): boolean => Boolean(call?.doubt || question?.open);

/** The entry that people come to see: an open question, a doubt, the throw that ended the attempts, or the last call. */
export function decidingEntry({ entries }: Play): Entry | undefined {
  const calls = entries.filter(({ call }) => call);
  return (
    entries.find(({ question }) => question?.open) ??
    calls.findLast(isDoubt) ??
    calls.findLast(({ overruled }) => overruled) ??
    calls.findLast(({ rulings }) => rulings.some(({ kind }) => SCORES.includes(kind))) ??
    calls.findLast(({ call }) => call?.play !== 'run') ??
    calls.at(-1)
  );
}

export const frameOfEntry = (entry: Entry | undefined): number | undefined =>
  entry?.call?.frame ?? entry?.moment?.frame;

function tagsOf({ entries, rulings }: Play): Filter[] {
  const fumble = rulings.find(({ kind }) => kind === 'fumble');
  const lostFumble = fumble && rulings.some(({ kind, team }) => kind === 'recovery' && team !== fumble.team);
  const holds: Record<Filter, boolean> = {
    doubts: entries.some(isDoubt),
    overrules: entries.some(({ overruled }) => overruled),
    scores: rulings.some(({ kind }) => SCORES.includes(kind)),
    turnovers: Boolean(lostFumble) || rulings.some(({ kind }) => TURNOVERS.includes(kind)),
  };
  return FILTERS.filter((filter) => holds[filter]);
}

function resultOf({ rulings, entries }: Play): string {
  const telling = rulings.filter(({ kind }) => !ASIDES.includes(kind));
  const said = (telling.length > 0 ? telling : rulings.slice(-1)).map(({ text }) => text).join(' ');
  const last = entries.findLast(({ call, question }) => call || question);
  return said || last?.question?.text || last?.call?.seen || 'No result yet.';
}

export function listPlay(play: Play): ListedPlay {
  const { id, number, before, footage, entries } = play;
  const deciding = frameOfEntry(decidingEntry(play));
  const period = before.quarter > 4 ? 'OT' : `Q${before.quarter} ${clockText(before)}`;
  return {
    id,
    number,
    situation: `${period} · ${describeState(before)}`,
    result: (number === null && entries.find(({ question }) => question?.open)?.question?.text) || resultOf(play),
    tags: tagsOf(play),
    hasQuestion: entries.some(({ question }) => question?.open),
    misfit: entries.some(({ setAside }) => setAside),
    // A question may have been put only when the teams next lined up.
    decidingFrame: footage ? clamp(deciding ?? 0, footage.from.frame, footage.to.frame) : deciding,
    frames: footage && { from: footage.from.frame, to: footage.to.frame },
  };
}
