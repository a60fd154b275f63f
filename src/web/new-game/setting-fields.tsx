import { DEFAULT_SETTINGS, SETTINGS, type SettingEntry, type Settings } from '../../rules/index.ts';
import { Button } from '../design/button.tsx';
import { Field } from '../design/fields.tsx';

type Key = keyof Settings;
type Props = { readonly settings: Settings; readonly onChange: (settings: Settings) => void };

/** What changes from one game to the next. The rest are a table's house rules. */
const EVERY_GAME: readonly Key[] = ['season', 'timing', 'quarterSeconds', 'quarterPlays'];

const applies = ({ timing }: Settings, key: Key): boolean =>
  timing === 'timed' ? key !== 'quarterPlays' : key !== 'quarterSeconds' && key !== 'clock';

function Setting({ name, settings, onChange }: Props & { name: Key }) {
  const entry: SettingEntry = SETTINGS[name];
  const set = (value: unknown): void => onChange({ ...settings, [name]: value });
  return (
    <Field label={entry.label} hint={entry.rule}>
      {'options' in entry ? (
        <select
          value={`${settings[name]}`}
          onChange={(event) => set(entry.options[event.currentTarget.selectedIndex]?.value)}
        >
          {entry.options.map(({ value, label }) => (
            <option key={label} value={`${value}`}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          type="number"
          required
          min={entry.least}
          max={entry.most}
          step={name === 'fieldGoalSnapSeconds' ? 0.1 : 1}
          value={Number.isNaN(settings[name]) ? '' : `${settings[name]}`}
          onChange={(event) => set(event.currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export function SettingFields(props: Props) {
  const keys = (Object.keys(SETTINGS) as Key[]).filter((key) => applies(props.settings, key));
  const houseRules = keys.filter((key) => !EVERY_GAME.includes(key));
  const changed = houseRules.filter((key) => props.settings[key] !== DEFAULT_SETTINGS[key]).length;
  const fields = (names: Key[]) => (
    <div class="columns">
      {names.map((name) => (
        <Setting key={name} name={name} {...props} />
      ))}
    </div>
  );
  return (
    <>
      {fields(keys.filter((key) => EVERY_GAME.includes(key)))}
      <details>
        <summary>House rules: {changed > 0 ? `${changed} changed` : 'all as usual'}</summary>
        {fields(houseRules)}
        <Button tone="quiet" onClick={() => props.onChange(DEFAULT_SETTINGS)}>
          Reset every setting
        </Button>
      </details>
    </>
  );
}
