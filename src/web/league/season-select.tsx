import { Field } from '../design/fields.tsx';

interface Props {
  readonly label: string;
  readonly seasons: readonly { id: string; name: string }[];
  readonly value?: string;
  /** A friendly has no id. */
  readonly onChange: (id: string | undefined) => void;
}

export const SeasonSelect = ({ label, seasons, value = '', onChange }: Props) => (
  <Field label={label}>
    <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}>
      <option value="">No season: a friendly</option>
      {seasons.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  </Field>
);
