import { type LeagueRules, REFN } from '../../league/rule-file.ts';
import { useApi } from '../api.ts';
import { Field } from '../design/fields.tsx';

/** Starts from the REFN rules, or from any that are saved. */
export function RulesPicker({ name, onPick }: { name: string; onPick: (rules: LeagueRules) => void }) {
  const all = [REFN, ...(useApi('GET /api/rules').value?.saved ?? [])];
  return (
    <Field label="Rules">
      <select
        value={name}
        onChange={({ currentTarget }) => onPick(all.find((rules) => rules.name === currentTarget.value)!)}
      >
        {!all.some((rules) => rules.name === name) && <option disabled>{name}</option>}
        {all.map((rules) => (
          <option key={rules.name}>{rules.name}</option>
        ))}
      </select>
    </Field>
  );
}
