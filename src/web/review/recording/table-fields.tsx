import { useState } from 'preact/hooks';
import type { Measurements } from '../../../calibration/measurements.ts';
import type { Rig } from '../../../calibration/table.ts';
import { useApi } from '../../api.ts';
import { Field } from '../../design/fields.tsx';
import { MeasurementsForm } from '../../setup/measurements-form.tsx';

/** A saved table's name, or measurements. With neither, something in the form is wrong. */
export interface TableChoice {
  readonly table?: string;
  readonly measured?: Measurements;
}

export function TableFields({ inUse, onChange }: { inUse?: Measurements; onChange: (choice: TableChoice) => void }) {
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
      {!table && <MeasurementsForm initial={inUse} onChange={(measured) => onChange({ measured })} />}
    </>
  );
}

/** The width is left to the picture, so that a new length does not squash the field. */
export const measurementsOf = ({ field, camera }: Rig): Measurements => ({
  lengthMm: field.lengthMm,
  cameraHeightMm: camera.position.z,
  goalWidthMm: field.goal.widthMm,
  crossbarMm: field.goal.crossbarMm,
});
