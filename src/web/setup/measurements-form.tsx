import { useEffect, useState } from 'preact/hooks';
import { MM_PER_INCH, parseLength } from '../../calibration/lengths.ts';
import { type Measurements, measurements } from '../../calibration/measurements.ts';
import { useApi } from '../api.ts';
import { Choice, Field } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';

type Unit = 'in' | 'mm';
type Name = keyof Measurements;
type Texts = Partial<Record<Name, string>>;

const INPUTS: Readonly<Record<Name, { label: string; hint: string; usual?: number }>> = {
  lengthMm: { label: 'Field length', hint: 'Goal line to goal line, middle to middle.' },
  cameraHeightMm: { label: 'Camera height', hint: 'From the surface up to the lens.' },
  widthMm: { label: 'Field width', hint: 'Inside the sidelines. If blank, the picture gives it.' },
  goalWidthMm: { label: 'Goal width', hint: 'Between the uprights.', usual: 100 },
  crossbarMm: { label: 'Crossbar height', hint: 'Above the surface.', usual: 48 },
};
const UNITS = [
  { value: 'in', label: 'Inches' },
  { value: 'mm', label: 'mm' },
] as const;
const FIRST_PRESET = '36in';

const written = (mm: number, unit: Unit): string =>
  `${Number(unit === 'in' ? (mm / MM_PER_INCH).toFixed(2) : mm.toFixed(0))}`;

/** The measurements that the texts give, or what is wrong with them. */
function read(texts: Texts, unit: Unit, presetMm: number | undefined): { value?: Measurements; problem?: string } {
  const given: Partial<Measurements> = { lengthMm: presetMm };
  for (const [name, text] of Object.entries(texts) as [Name, string][]) {
    if (text.trim() === '') continue;
    if (!/\p{N}/u.test(text)) return { problem: `${INPUTS[name].label}: write a number, such as 27.2 or 27 3/16.` };
    const { value, problem } = parseLength(text, unit);
    if (problem) return { problem: `${INPUTS[name].label}: ${problem}` };
    given[name] = value;
  }
  if (given.lengthMm === undefined) return {};
  const { data, error } = measurements.safeParse(given);
  return data
    ? { value: data }
    : { problem: `${INPUTS[error.issues[0]!.path[0] as Name].label} is out of range. Check the number and its unit.` };
}

interface Props {
  readonly initial?: Measurements;
  /** Gets `undefined` while something is wrong. */
  readonly onChange: (measured: Measurements | undefined) => void;
}

/** A board preset, and whatever has been measured. */
export function MeasurementsForm({ initial, onChange }: Props) {
  const presets = useApi('GET /api/presets').value ?? [];
  const [unit, setUnit] = useState<Unit>(initial ? 'mm' : 'in');
  const [presetId, setPresetId] = useState(FIRST_PRESET);
  const [texts, setTexts] = useState<Texts>(
    Object.fromEntries(Object.entries(initial ?? {}).map(([name, mm]) => [name, written(mm, 'mm')])),
  );
  const presetMm = presets.find(({ id }) => id === presetId)?.lengthMm;
  const { value, problem } = read(texts, unit, presetMm);
  useEffect(() => onChange(value), [JSON.stringify(value)]);

  function convert(to: Unit): void {
    const converted = Object.entries(texts).map(([name, text]) => {
      const mm = parseLength(text, unit).value;
      return [name, mm === undefined ? text : written(mm, to)];
    });
    setTexts(Object.fromEntries(converted));
    setUnit(to);
  }

  const input = (name: Name) => {
    const { label, hint, usual = name === 'lengthMm' ? presetMm : undefined } = INPUTS[name];
    return (
      <Field key={name} label={`${label} (${unit})`} hint={hint}>
        <input
          type="text"
          autocomplete="off"
          value={texts[name] ?? ''}
          placeholder={usual === undefined ? '' : written(usual, unit)}
          onInput={({ currentTarget }) => setTexts({ ...texts, [name]: currentTarget.value })}
        />
      </Field>
    );
  };

  return (
    <div class="stack" style="--column: 9rem">
      <div class="columns">
        <Field label="Board">
          <select
            value={presetId}
            onChange={({ currentTarget }) => {
              setPresetId(currentTarget.value);
              setTexts({ ...texts, lengthMm: '' });
            }}
          >
            {presets.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </Field>
        <Choice label="Units" options={UNITS} value={unit} onChange={convert} />
      </div>
      <div class="columns">{(['lengthMm', 'cameraHeightMm'] as const).map(input)}</div>
      <details>
        <summary>Width and goal posts</summary>
        <div class="columns">{(['widthMm', 'goalWidthMm', 'crossbarMm'] as const).map(input)}</div>
      </details>
      {problem && <Notice tone="problem">{problem}</Notice>}
    </div>
  );
}

/** The same, filled in from a saved table. One that is damaged or gone is measured afresh. */
export function MeasuredBefore({ table, onChange }: Props & { table: string }) {
  const { value, error } = useApi('GET /api/tables/measurements', { query: { name: table } });
  return value || error ? <MeasurementsForm initial={value} onChange={onChange} /> : null;
}
