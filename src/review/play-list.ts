// A game's plays as the list shows them. Pages use it too.

import { atSnap } from '../game/count/seam.ts';
import { type Entry, isUnsettled, type Play } from '../game/play.ts';
import { clamp } from '../maths/statistics.ts';
import { describeState, type RulingKind } from '../rules/index.ts';
import { momentText } from '../rules/words.ts';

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
  /** Why it does not follow from the play before. */
  readonly seam?: string;
  readonly decidingFrame?: number;
  /** Its first and last frames. */
  readonly frames?: { readonly from: number; readonly to: number };
}

const SCORES: readonly RulingKind[] = ['touchdown', 'field-goal', 'safety', 'try-good'];
const TURNOVERS: readonly RulingKind[] = ['interception', 'turnover-on-downs'];
const ASIDES: readonly RulingKind[] = ['next', 'first-down', 'notice', 'miss'];

/** The entry that people come to see: an open question, a doubt, the throw that ended the attempts, or the last call. */
export function decidingEntry({ entries }: Play): Entry | undefined {
  const calls = entries.filter(({ call }) => call);
  return (
    entries.find(({ question }) => question?.open) ??
    calls.findLast(({ call }) => call?.doubt) ??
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
    doubts: entries.some(isUnsettled),
    overrules: entries.some(({ overruled }) => overruled),
    scores: rulings.some(({ kind }) => SCORES.includes(kind)),
    turnovers: Boolean(lostFumble) || rulings.some(({ kind }) => TURNOVERS.includes(kind)),
  };
  return FILTERS.filter((filter) => holds[filter]);
}

function resultOf({ rulings, entries }: Play): string {
  const telling = rulings.filter(({ kind }) => !ASIDES.includes(kind));
  const fallback =
    rulings.findLast(({ kind }) => kind === 'miss') ?? rulings.find(({ kind }) => kind === 'notice') ?? rulings.at(-1);
  const said = (telling.length > 0 ? telling : fallback ? [fallback] : []).map(({ text }) => text).join(' ');
  const last = entries.findLast(({ call, question }) => call || question);
  return said || last?.question?.text || last?.call?.seen || 'No result yet.';
}

export function listPlay(play: Play): ListedPlay {
  const { id, number, footage, entries } = play;
  const before = number === null ? play.before : atSnap(play);
  const deciding = frameOfEntry(decidingEntry(play));
  return {
    id,
    number,
    situation: `${momentText(before)} · ${describeState(before)}`,
    result: (number === null && entries.find(({ question }) => question?.open)?.question?.text) || resultOf(play),
    tags: tagsOf(play),
    hasQuestion: entries.some(({ question }) => question?.open),
    misfit: entries.some(({ setAside, lapsed }) => setAside && !lapsed),
    seam: play.seam?.text,
    // A question may have been put only when the teams next lined up.
    decidingFrame: footage ? clamp(deciding ?? 0, footage.from.frame, footage.to.frame) : deciding,
    frames: footage && { from: footage.from.frame, to: footage.to.frame },
  };
}

/** A play in one line, for a picture or a video that is passed on. */
export function titleOf(play: Play | undefined): string {
  if (!play?.number) return '';
  const { result, tags } = listPlay(play);
  return `Play ${play.number}${tags.includes('overrules') ? ', overruled by the players' : ''}: ${result}`;
}
