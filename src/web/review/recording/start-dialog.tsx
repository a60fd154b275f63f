import { useState } from 'preact/hooks';
import { REFN } from '../../../league/rule-file.ts';
import {
  attacks,
  type Direction,
  type GameState,
  opposite,
  type Situation,
  TEAMS,
  toGo,
} from '../../../rules/index.ts';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Choice, Field } from '../../design/fields.tsx';
import { WAYS } from '../../game/entry/ways.ts';
import { RulesPicker } from '../../league/rules-picker.tsx';
import { SettingFields } from '../../new-game/setting-fields.tsx';
import type { Review } from '../use-review.ts';

const NEXT = [
  { value: 'kickoff', label: 'A kickoff' },
  { value: 'down', label: 'A down' },
  { value: 'try', label: 'A try' },
] as const;

function formOf(state: GameState) {
  const { quarter, clock, score, possession, ballOn, down, names } = state;
  const next: Situation['next'] = state.next === 'down' || state.next === 'try' ? state.next : 'kickoff';
  const distance = next === 'down' ? Math.max(1, Math.round(toGo(state))) : 10;
  return {
    names,
    next,
    possession,
    toward: attacks(state) as Direction,
    quarter,
    clock,
    score,
    ballOn,
    down,
    toGo: distance,
  };
}

/** Who is playing, under which settings, and how the game stands at the video's first play. */
export function StartDialog(props: {
  id: string;
  review: Review;
  onChanged: () => Promise<unknown>;
  onClose: () => void;
}) {
  const { id, review } = props;
  const [form, setForm] = useState(formOf(review.start));
  const [settings, setSettings] = useState(review.start.settings);
  const [rules, setRules] = useState(review.rules ?? REFN.name);
  const set = (changes: Partial<typeof form>): void => setForm({ ...form, ...changes });
  const { names, next, possession, toward, quarter, clock, score, ballOn, down, toGo } = form;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const homeAttacks = possession === 'home' ? toward : opposite(toward);
    // An untouched clock follows the settings, whose quarters may now be of another length.
    const when = {
      quarter,
      clock: clock === review.start.clock && quarter === 1 && settings !== review.start.settings ? undefined : clock,
    };
    const situation = { next, possession, homeAttacks, ...when, score, ...(next === 'down' && { ballOn, down, toGo }) };
    await api('PUT /api/games/:id/review/start', { params: { id }, body: { situation, names, settings, rules } });
    await props.onChanged();
    props.onClose();
  }

  const count = (label: string, value: number, [min, max]: [number, number], onChange: (value: number) => void) => (
    <Field key={label} label={label}>
      <input
        type="number"
        required
        {...{ min, max }}
        value={Number.isNaN(value) ? '' : Math.round(value)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </Field>
  );
  return (
    <Dialog title="Where the video starts" wide onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="columns" style="--column: 8rem">
          {TEAMS.flatMap((team) => [
            <Field key={team} label={`${team} team`}>
              <input
                required
                maxLength={60}
                value={names[team]}
                onInput={(event) => set({ names: { ...names, [team]: event.currentTarget.value } })}
              />
            </Field>,
            count(`${team} score`, score[team], [0, 999], (points) => set({ score: { ...score, [team]: points } })),
          ])}
          {count('Quarter', quarter, [1, 5], (quarter) => set({ quarter }))}
          {count(settings.timing === 'timed' ? 'Seconds left' : 'Plays left', clock, [0, 36_000], (clock) =>
            set({ clock }),
          )}
        </div>
        <div class="columns">
          <Choice label="The first play is" options={NEXT} value={next} onChange={(next) => set({ next })} />
          <Choice
            label={next === 'kickoff' ? 'Kicking' : 'With the ball'}
            options={TEAMS.map((value) => ({ value, label: names[value] }))}
            value={possession}
            onChange={(possession) => set({ possession })}
          />
          <Choice label="Going toward" options={WAYS} value={toward} onChange={(toward) => set({ toward })} />
        </div>
        {next === 'down' && (
          <div class="columns" style="--column: 8rem">
            {count('Down', down, [1, 4], (down) => set({ down }))}
            {count('Yards to go', toGo, [1, 99], (toGo) => set({ toGo }))}
            {count('Yards from own goal', ballOn, [1, 99], (ballOn) => set({ ballOn }))}
          </div>
        )}
        <details>
          <summary>League rules and timing</summary>
          <RulesPicker
            name={rules}
            onPick={({ name, settings }) => {
              setRules(name);
              setSettings(settings);
            }}
          />
          <SettingFields settings={settings} onChange={setSettings} />
        </details>
        <Button tone="primary" submit>
          Save the start
        </Button>
      </form>
    </Dialog>
  );
}
