// The rules in words. `refn rules` and docs/rules.md are both printed from here.

import type { RuleId } from '../ruling.ts';
import { SETTINGS } from '../setting-list.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { STANDINGS, type Standing } from './chapter.ts';
import { BASE, BND, GL, OT } from './football.ts';
import { HOUSE } from './house.ts';
import { FG, KO, ON, PUNT } from './kicking.ts';
import { FUM, PASS, PAT, PEN } from './scrimmage.ts';

export interface Rule {
  readonly id: RuleId;
  readonly chapter: string;
  readonly standing: Standing;
  readonly text: string;
  /** The game settings that bear on it, each with its default and alternatives in words. */
  readonly settings: readonly { readonly key: keyof Settings; readonly text: string }[];
}

function settingText(key: keyof Settings): string {
  const entry = SETTINGS[key];
  const usual = DEFAULT_SETTINGS[key];
  if (!('options' in entry)) return `${entry.label}: ${entry.least} to ${entry.most}, default ${usual}.`;
  const options = entry.options.map(({ value, label }) => (value === usual ? `${label} (default)` : label));
  return `${entry.label}: ${options.join(' / ')}.`;
}

const settingsOf = (id: string): Rule['settings'] =>
  (Object.keys(SETTINGS) as (keyof Settings)[])
    .filter((key) => SETTINGS[key].rule === id)
    .map((key) => ({ key, text: settingText(key) }));

const number = ({ id }: Rule): number => Number(id.split('-')[1]);

/** Every rule, in the order of the book. */
export const RULES: readonly Rule[] = [BASE, KO, ON, PAT, FUM, PUNT, GL, BND, PASS, FG, PEN, OT, HOUSE].flatMap(
  (chapter) =>
    STANDINGS.flatMap((standing) =>
      Object.entries(chapter[standing] ?? {}).map(
        ([id, text]): Rule => ({ id: id as RuleId, chapter: chapter.title, standing, text, settings: settingsOf(id) }),
      ),
    ).sort((a, b) => number(a) - number(b)),
);

export const findRule = (id: string): Rule | undefined => RULES.find((rule) => rule.id === id.toUpperCase());
