import { Save, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { api, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Field } from '../design/fields.tsx';

/** Short enough to be a file's name everywhere, once escaped. */
const LONGEST_NAME = 40;

export function SaveForm({ ready, onSave }: { ready: boolean; onSave: (name: string) => void }) {
  const tables = useApi('GET /api/tables');
  const [typed, setTyped] = useState(new URLSearchParams(location.search).get('table') ?? 'My table');
  const [doomed, setDoomed] = useState<string>();
  const name = typed.trim();
  const saved = tables.value ?? [];
  const replaces = saved.some((table) => table.name === name);

  async function remove(table: string): Promise<void> {
    await api('DELETE /api/tables', { query: { name: table } });
    setDoomed(undefined);
    tables.reload();
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (ready && name) onSave(name);
      }}
    >
      <Field label="Name this table" hint={replaces ? 'Saving replaces the table of that name.' : undefined}>
        <input
          type="text"
          value={typed}
          maxLength={LONGEST_NAME}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </Field>
      <Button submit tone="primary" icon={Save} disabled={!ready || !name}>
        Save and start a game
      </Button>
      {saved.length > 0 && (
        <details>
          <summary>Saved tables</summary>
          {saved.map((table) => (
            <div key={table.name} class="row saved">
              <span>{table.name}</span>
              <Button tone="quiet" icon={Trash2} label={`Delete ${table.name}`} onClick={() => setDoomed(table.name)} />
            </div>
          ))}
        </details>
      )}
      {doomed !== undefined && (
        <Dialog title="Delete this table?" onClose={() => setDoomed(undefined)}>
          <p>“{doomed}” would have to be set up again. Games played on it keep their own copy.</p>
          <Button tone="danger" icon={Trash2} onClick={() => remove(doomed)}>
            Delete
          </Button>
        </Dialog>
      )}
    </form>
  );
}
