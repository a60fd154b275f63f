import { useState } from 'preact/hooks';
import { type GameState, TEAMS } from '../../rules/index.ts';
import { api } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Field } from '../design/fields.tsx';
import { Panel } from '../design/page.tsx';
import { SettingFields } from '../new-game/setting-fields.tsx';

/** Asks for the teams and the settings that a repair could not keep. The form opens with the best guess. */
export function LostSetup({ id, state, onChange }: { id: string; state: GameState; onChange: () => void }) {
  const [names, setNames] = useState(state.names);
  const [settings, setSettings] = useState(state.settings);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await api('PUT /api/games/:id/setup', { params: { id }, body: { names, settings } });
    onChange();
  }

  return (
    <Panel title="Give the set-up again">
      <form class="stack" onSubmit={save}>
        <p>The line of the log that held it was damaged. Check this guess, since every play is counted by it.</p>
        <div class="columns">
          {TEAMS.map((team) => (
            <Field key={team} label={`${team} team`}>
              <input
                required
                maxLength={60}
                value={names[team]}
                onInput={(event) => setNames({ ...names, [team]: event.currentTarget.value })}
              />
            </Field>
          ))}
        </div>
        <SettingFields settings={settings} onChange={setSettings} />
        <Button tone="primary" submit>
          Save the set-up
        </Button>
      </form>
    </Panel>
  );
}
