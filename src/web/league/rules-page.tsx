import { Download, Save, Trash2, Trophy } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { isSameName } from '../../game/teams.ts';
import { type LeagueRules, REFN } from '../../league/rule-file.ts';
import { api, apiUrl, upload, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { DeleteDialog } from '../design/dialog.tsx';
import { Field } from '../design/fields.tsx';
import { FileButton } from '../design/file-button.tsx';
import { Notices } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { toast } from '../design/toasts.tsx';
import { PROPOSED_LENGTH } from '../new-game/lengths.ts';
import { SettingFields } from '../new-game/setting-fields.tsx';
import './league.css';

const NEW: LeagueRules = { name: '', settings: { ...REFN.settings, ...PROPOSED_LENGTH } };

export default function RulesPage() {
  const { value: { saved = [], unreadable = [] } = {}, error, reload } = useApi('GET /api/rules');
  const [rules, setRules] = useState(NEW);
  const [doomed, setDoomed] = useState<string>();
  const replaces = saved.some(({ name }) => isSameName(name, rules.name.trim()));

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await api('PUT /api/rules', { body: rules });
    toast(`Saved ${rules.name}. Games and seasons already begun keep the rules that they have.`);
    reload();
  }

  async function open(file: File): Promise<void> {
    setRules(await upload(file, {}, 'POST /api/rules/read', { query: { name: file.name } }));
    toast(`${file.name} is in the form. Save it to keep it.`, 'info');
  }

  async function remove(name: string): Promise<void> {
    await api('DELETE /api/rules', { query: { name } });
    setDoomed(undefined);
    reload();
  }

  const actions = (
    <>
      <FileButton text="Open a rule file" accept=".json" onFile={open} />
      <Button icon={Trophy} href="/seasons">
        Seasons
      </Button>
    </>
  );
  return (
    <Page title="League rules" actions={actions}>
      <Notices tone="problem" of={[error, ...unreadable]} />
      {saved.length > 0 && (
        <Panel title="Saved rules">
          <ul class="listed">
            {saved.map((each) => (
              <li key={each.name}>
                <b>{each.name}</b>
                <Button label={`Edit ${each.name}`} onClick={() => setRules(each)}>
                  Edit
                </Button>
                <Button
                  icon={Download}
                  label={`Download ${each.name}`}
                  href={apiUrl('GET /api/rules/file', { query: { name: each.name } })}
                  download
                />
                <Button tone="quiet" icon={Trash2} label={`Delete ${each.name}`} onClick={() => setDoomed(each.name)} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel>
        <form class="stack" onSubmit={save}>
          <Field label="Name of the rules">
            <input
              required
              maxLength={60}
              value={rules.name}
              onInput={(event) => setRules({ ...rules, name: event.currentTarget.value })}
            />
          </Field>
          <SettingFields isOpen settings={rules.settings} onChange={(settings) => setRules({ ...rules, settings })} />
          <Button tone="primary" icon={Save} submit>
            {replaces ? 'Save over the old ones' : 'Save the rules'}
          </Button>
        </form>
      </Panel>
      {doomed && (
        <DeleteDialog
          title="Delete these rules?"
          action="Delete the rules"
          onDelete={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          Games and seasons played under {doomed} keep their own copy.
        </DeleteDialog>
      )}
    </Page>
  );
}
