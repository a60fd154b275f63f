import type { Aide } from './aide.ts';
import { APBA } from './apba/aide.ts';
import { BLOOD_BOWL } from './blood-bowl/aide.ts';

export const AIDE_NAMES = ['apba', 'blood-bowl'] as const;
export type AideName = (typeof AIDE_NAMES)[number];

export const AIDES: Readonly<Record<AideName, Aide>> = { apba: APBA, 'blood-bowl': BLOOD_BOWL };
