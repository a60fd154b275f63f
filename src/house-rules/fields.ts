// What an aide asks for. One description gives the command's option, the page's control and the check on the value.
// Every value travels, and is logged, as the text that was typed.
import { readWhole } from '../input/numbers.ts';
import { Refusal } from '../refusal.ts';
import { type HouseRuleId, listed, refusal, sameName } from './answer.ts';
import { type PerTeam, TEAMS, type Team } from './teams.ts';

export interface FieldLook {
  readonly kind: 'whole' | 'flag' | 'text' | 'lines' | 'option' | 'team' | 'player' | 'numbers' | 'dice';
  readonly label: string;
  readonly hint?: string;
  readonly optional?: boolean;
  readonly options?: readonly { readonly value: string; readonly label: string }[];
}

export interface Field<Value> extends FieldLook {
  /** The rule that needs it, cited when it is refused. */
  readonly rule?: HouseRuleId;
  read(text: string, names: PerTeam<string>): Value;
  /** Its value when it is left out. Without this it must be given. */
  readonly absent?: () => Value;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type Typed = Readonly<Record<string, string>>;
export type Input<Of extends Fields> = { readonly [Name in keyof Of]: ReturnType<Of[Name]['read']> };

export const LONGEST_TEXT = 2000;
const LONGEST_NAME = 120;

const bad = (text: string, rule?: HouseRuleId) => refusal(text, ...(rule ? [rule] : []));

export const optional = <Value>(field: Field<Value>, hint = field.hint): Field<Value | undefined> => ({
  ...field,
  hint,
  optional: true,
  absent: () => undefined,
});
export const orElse = <Value>(field: Field<Value>, value: Value): Field<Value> => ({
  ...field,
  optional: true,
  absent: () => value,
});

export const whole = (label: string, least: number, most: number, rule?: HouseRuleId): Field<number> => ({
  // A phone's number pad has no minus sign.
  kind: least < 0 ? 'text' : 'whole',
  label,
  rule,
  read(text) {
    const value = readWhole(text);
    if (value >= least && value <= most) return value;
    throw bad(`${label}: give a whole number from ${least} to ${most}, not ${text}.`, rule);
  },
});

export const flag = (label: string): Field<boolean> => ({
  kind: 'flag',
  label,
  optional: true,
  absent: () => false,
  read(text) {
    if (/^(yes|no)$/i.test(text)) return /^yes$/i.test(text);
    throw bad(`${label}: give yes or no, not ${text}.`);
  },
});

/** A flag's value as it would be typed. */
export const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

export const words = (label: string, rule?: HouseRuleId, hint?: string): Field<string> => ({
  kind: 'text',
  label,
  rule,
  hint,
  read(text) {
    if (text.length > LONGEST_NAME) throw bad(`${label}: keep it to ${LONGEST_NAME} characters.`);
    // Control characters would act on the terminal that prints them.
    return text.replaceAll(/[\s\p{Cc}]+/gu, ' ');
  },
});

export const player = (label: string, rule: HouseRuleId): Field<string> => ({ ...words(label, rule), kind: 'player' });

/** `labels` maps each value to its wording on the page. */
export const oneOf = <const Value extends string>(
  label: string,
  labels: Record<Value, string>,
  rule?: HouseRuleId,
): Field<Value> => {
  const values = Object.keys(labels) as Value[];
  return {
    kind: 'option',
    label,
    rule,
    options: values.map((value) => ({ value, label: labels[value] })),
    read(text) {
      const value = values.find((value) => value.toLowerCase() === text.toLowerCase());
      if (value === undefined) throw bad(`${label}: give ${listed(values, 'or')}, not ${text}.`, rule);
      return value;
    },
  };
};

export const team = (label = 'Team'): Field<Team> => ({
  kind: 'team',
  label,
  read(text, names) {
    const found =
      TEAMS.find((side) => side === text.toLowerCase()) ?? TEAMS.find((side) => sameName(names[side], text));
    if (!found) throw bad(`${label}: give home, away or a team's name, not ${text}.`);
    return found;
  },
});

/** Whole numbers, apart by spaces or commas. */
export const numbers = (label: string, rule: HouseRuleId, hint: string): Field<number[]> => ({
  kind: 'numbers',
  label,
  rule,
  hint,
  read(text) {
    const values = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(readWhole);
    if (values.length > 0 && !values.some(Number.isNaN)) return values;
    throw bad(`${label}: give whole numbers with spaces or commas between them, not ${text}.`, rule);
  },
});

/** Six-sided dice as they fell, a digit each: "3 4" or "34". Left out, they are rolled by the aide. */
export const dice = (label: string, count: number | 'any', rule: HouseRuleId): Field<number[] | undefined> =>
  optional({
    kind: 'dice',
    label,
    rule,
    hint: `${count === 1 ? '' : 'A digit for each die. '}Leave empty and refn rolls.`,
    read(text) {
      const faces = [...text.replaceAll(/[\s,+]/g, '')];
      const impossible = faces.find((face) => !/[1-6]/.test(face));
      if (impossible || faces.length === 0) throw bad(`${label}: a die shows 1 to 6, not ${impossible ?? text}.`, rule);
      if (count !== 'any' && faces.length !== count)
        throw bad(`${label}: give ${count === 1 ? 'one die' : `each of ${count} dice`}, not ${text}.`, rule);
      return faces.map(Number);
    },
  });

/** A field that had to be given. The command line adds the name of its option. */
export class LeftOut extends Refusal {
  readonly field: string;

  constructor(name: string, { label, rule }: Field<unknown>) {
    super(bad(`${label}: this is needed.`, rule).message);
    this.field = name;
  }
}

export function readFields<Of extends Fields>(fields: Of, typed: Typed, names: PerTeam<string>): Input<Of> {
  const stray = Object.keys(typed).find((name) => !Object.hasOwn(fields, name));
  if (stray) throw bad(`Nothing here is called ${stray}.`);
  const values = Object.entries(fields).map(([name, field]) => {
    const text = typed[name]?.trim();
    if (text) return [name, field.read(text, names)];
    if (field.absent) return [name, field.absent()];
    throw new LeftOut(name, field);
  });
  return Object.fromEntries(values);
}
