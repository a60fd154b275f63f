import { LENGTHS, lengthText } from './lengths.ts';
import './new-game.css';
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

function Lengths({ settings, onChange }: Props) {
  return (
    <fieldset class="field">
      <legend class="eyebrow">Length: {lengthText(settings)}</legend>
      <div class="choice lengths">
        {LENGTHS.map((length) => (
          <Button
            key={length.label}
            label={length.label}
            pressed={Object.entries(length.settings).every(([key, value]) => settings[key as Key] === value)}
            onClick={() => onChange({ ...settings, ...length.settings })}
          >
            {length.label} <small>{lengthText({ ...settings, ...length.settings })}</small>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** A season's bracket says which of its games are postseason ones, so `isOfSeason` leaves that setting out. */
export function SettingFields({ isOpen, isOfSeason, ...props }: Props & { isOpen?: boolean; isOfSeason?: boolean }) {
  const keys = (Object.keys(SETTINGS) as Key[]).filter(
    (key) => applies(props.settings, key) && !(isOfSeason && key === 'season'),
  );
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
      <Lengths {...props} />
      {fields(keys.filter((key) => EVERY_GAME.includes(key)))}
      <details open={isOpen}>
        <summary>House rules: {changed > 0 ? `${changed} changed` : 'all as usual'}</summary>
        {fields(houseRules)}
        <Button tone="quiet" onClick={() => props.onChange(DEFAULT_SETTINGS)}>
          Reset every setting
        </Button>
      </details>
    </>
  );
}
