import type { RuleId } from '../ruling.ts';

/**
 * Where a rule comes from. `refn`: the REFN rule set states it. `reading`: that text is unclear or takes ordinary
 * football for granted, and this is the meaning applied. `setting`: tables differ, so each game chooses.
 */
export const STANDINGS = ['refn', 'reading', 'setting'] as const;
export type Standing = (typeof STANDINGS)[number];

export type Chapter = { readonly title: string } & { readonly [Of in Standing]?: Readonly<Record<RuleId, string>> };
