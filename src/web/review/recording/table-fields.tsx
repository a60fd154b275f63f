import { useState } from 'preact/hooks';
import type { Measurements } from '../../../calibration/measurements.ts';
import { useApi } from '../../api.ts';
import { Field } from '../../design/fields.tsx';
import { MeasurementsForm } from '../../setup/measurements-form.tsx';

/** A saved table's name, or measurements. With neither, something in the form is wrong. */
export interface TableChoice {
  readonly table?: string;
  readonly measured?: Measurements;
}

export function TableFields({ onChange }: { onChange: (choice: TableChoice) => void }) {
  const tables = useApi('GET /api/tables').value ?? [];
  const [table, setTable] = useState('');
  return (
    <>
      {tables.length > 0 && (
        <Field label="Table" hint="A saved table fits only if the camera stood where it did then.">
          <select
            value={table}
            onChange={({ currentTarget: { value } }) => {
              setTable(value);
              onChange({ table: value || undefined });
            }}
          >
            <option value="">Find it in the video</option>
            {tables.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      )}
      {!table && <MeasurementsForm onChange={(measured) => onChange({ measured })} />}
    </>
  );
}
