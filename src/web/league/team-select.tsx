import type { SelectHTMLAttributes } from 'preact';
import { Field } from '../design/fields.tsx';

type Props = { label: string; teams: readonly { name: string }[] } & SelectHTMLAttributes<HTMLSelectElement>;

export const TeamSelect = ({ label, teams, ...attributes }: Props) => (
  <Field label={label}>
    <select required {...attributes}>
      <option value="">Choose a team</option>
      {teams.map(({ name }) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  </Field>
);
