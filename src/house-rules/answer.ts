import { Refusal } from '../refusal.ts';

export type HouseRuleId = `${'APBA' | 'BB'}-${number}`;

export interface Line {
  readonly text: string;
  readonly rules: readonly HouseRuleId[];
  /** The aide needs something from the players: a board result, a choice, or a part of the rules that is missing. */
  readonly asks?: true;
}

export interface Answer<State> {
  readonly lines: readonly Line[];
  /** The same answer for programs. */
  readonly facts?: Readonly<Record<string, unknown>>;
  /** The match afterwards, if the answer changed it. */
  readonly state?: State;
}

type Cited = [HouseRuleId, ...HouseRuleId[]];

export const say = (text: string, ...rules: Cited): Line => ({ text, rules });
export const ask = (text: string, ...rules: Cited): Line => ({ text, rules, asks: true });

export const cite = ({ text, rules }: Line): string =>
  rules.length > 0 ? `${text.replace(/\.$/, '')} (${rules.join(', ')}).` : text;

export const refusal = (text: string, ...rules: HouseRuleId[]): Refusal => new Refusal(cite({ text, rules }));

/** "a", "a or b", "a, b or c". */
export const listed = (items: readonly (string | number)[], last = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');

/** Names typed by people match whatever their case, spacing and punctuation. */
export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);

const plain = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s\p{P}]/gu, '');
