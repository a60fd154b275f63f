import { Field } from '../design/fields.tsx';
import { exposuresOf, nearestExposure } from './controls.ts';

interface Props {
  readonly stream: MediaStream | undefined;
  readonly ms: number | null;
  readonly onChange: (ms: number | null) => void;
}

/** Offers only the times that the open camera can give. */
export function ExposureField({ stream, ms, onChange }: Props) {
  const track = stream?.getVideoTracks()[0];
  const exposures = track ? exposuresOf(track) : [];
  return (
    <Field label="Exposure">
      <select
        disabled={exposures.length === 0}
        value={(ms && nearestExposure(exposures, ms)?.ms) ?? ''}
        onChange={({ currentTarget }) => onChange(Number(currentTarget.value) || null)}
      >
        {exposures.map(({ ms, label }) => (
          <option key={label} value={ms}>
            {label}
          </option>
        ))}
        <option value="">Automatic</option>
      </select>
    </Field>
  );
}
