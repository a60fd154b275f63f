// A league's rules as a file: a name, and the settings in which it differs from REFN. Pages use it too.
import { z } from 'zod';
import { textLine } from '../game/teams.ts';
import { parseVersioned } from '../input/json.ts';
import { Refusal } from '../refusal.ts';
import { DEFAULT_SETTINGS, SETTINGS, type SettingEntry, type Settings, settingsSchema } from '../rules/index.ts';

const HEADER = { format: 'refn-rules', version: 1 } as const;

export const leagueRulesSchema = z.object({
  name: textLine(60, 'A name').min(1, 'Give the rules a name.'),
  settings: settingsSchema,
});

export type LeagueRules = z.output<typeof leagueRulesSchema>;

export const REFN: LeagueRules = { name: 'REFN', settings: DEFAULT_SETTINGS };

function allowedFor(key: keyof Settings): string {
  const entry: SettingEntry = SETTINGS[key];
  if (!('options' in entry))
    return `a number from ${entry.least} to ${entry.most}${key === 'fieldGoalSnapSeconds' ? '' : ', with no fraction'}`;
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(
    entry.options.map(({ value }) => JSON.stringify(value)),
  );
}

/** Fills in the defaults, or names the setting that is wrong. `source` is where they came from. */
export function checkSettings(given: unknown, source: string): Settings {
  const { data, error } = settingsSchema.safeParse(given);
  if (data) return data;
  const issue = error.issues[0]!;
  const key = issue.path[0] as keyof Settings | undefined;
  if (issue.code === 'unrecognized_keys')
    throw new Refusal(`${source}: ${issue.message}. "refn rules" lists the settings under their rules.`);
  if (!key) throw new Refusal(`${source}: settings must be an object, such as {"passAttempts": 1}.`);
  throw new Refusal(
    issue.code === 'custom'
      ? `${source}: check ${key}. ${issue.message}.`
      : `${source}: ${key} must be ${allowedFor(key)}.`,
  );
}

const fileSchema = z.strictObject({
  format: z.literal(HEADER.format).optional(),
  version: z.int().optional(),
  name: leagueRulesSchema.shape.name.default('House'),
  settings: z.unknown().default({}),
});

export function parseRules(text: string, source: string): LeagueRules {
  const json = parseVersioned(text, source, HEADER.version);
  const { data, error } = fileSchema.safeParse(json);
  if (data) return { name: data.name, settings: checkSettings(data.settings, source) };
  const { path, message } = error.issues[0]!;
  throw new Refusal(
    `${source} is not a rule file (${[...path, message].join(': ')}). It needs {"name": …, "settings": {…}}.`,
  );
}

/** The settings in which some rules differ from REFN. */
export const differences = (settings: Settings): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => value !== DEFAULT_SETTINGS[key as keyof Settings]),
  );

export const formatRules = ({ name, settings }: LeagueRules): string =>
  `${JSON.stringify({ ...HEADER, name, settings: differences(settings) }, null, 2)}\n`;

/** Each difference from REFN in words. */
export const differencesText = (settings: Settings): string[] =>
  Object.entries(differences(settings)).map(([key, value]) => {
    const entry: SettingEntry = SETTINGS[key as keyof Settings];
    return `${entry.label}: ${'options' in entry ? entry.options.find((option) => option.value === value)!.label : value}`;
  });
