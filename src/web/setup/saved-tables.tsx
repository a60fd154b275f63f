import { Play, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { SavedTable } from '../../server/setup/tables.ts';
import { api, type Loaded } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';

export const newGameOn = (table: string): string => `/new?${new URLSearchParams({ table })}`;

/** The short way past set-up, for a table whose camera has not been moved. */
export function SavedTables({ tables }: { tables: Loaded<SavedTable[]> }) {
  const [toDelete, setToDelete] = useState<string>();
  if (!tables.value?.length) return null;

  async function remove(name: string): Promise<void> {
    await api('DELETE /api/tables', { query: { name } });
    setToDelete(undefined);
    tables.reload();
  }

  return (
    <nav class="row" aria-label="Saved tables">
      <span class="eyebrow">Or play on a saved table</span>
      {tables.value.map(({ name }) => (
        <span key={name} class="saved-table">
          <Button icon={Play} href={newGameOn(name)}>
            {name}
          </Button>
          <Button tone="quiet" icon={Trash2} label={`Delete ${name}`} onClick={() => setToDelete(name)} />
        </span>
      ))}
      {toDelete !== undefined && (
        <Dialog title="Delete this table?" onClose={() => setToDelete(undefined)}>
          <p>“{toDelete}” would have to be set up again. Games played on it keep their own copy.</p>
          <Button tone="danger" icon={Trash2} onClick={() => remove(toDelete)}>
            Delete
          </Button>
        </Dialog>
      )}
    </nav>
  );
}
