import { Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Teams } from '../../game/teams.ts';
import { TEAMS, type Team } from '../../rules/index.ts';
import { plural } from '../../rules/words.ts';
import { api, upload } from '../api.ts';
import { Button } from '../design/button.tsx';
import { DeleteDialog } from '../design/dialog.tsx';
import { Field } from '../design/fields.tsx';
import { FileButton } from '../design/file-button.tsx';
import { Panel } from '../design/page.tsx';
import { toast } from '../design/toasts.tsx';
import { SheetTable } from './sheet-table.tsx';

interface Props {
  readonly id: string;
  readonly teams: Teams;
  readonly onChange: () => void;
}

function TeamPanel({ id, teams, onChange, team }: Props & { team: Team }) {
  const { name, roster } = teams[team];

  const [isRemoving, setRemoving] = useState(false);

  async function change(body: Partial<Teams[Team]>): Promise<void> {
    await api('PATCH /api/games/:id/teams/:team', { params: { id, team }, body }).finally(onChange);
    setRemoving(false);
  }

  async function importRoster(file: File): Promise<void> {
    const input = { params: { id, team }, query: { name: file.name } };
    const { length } = await upload(file, {}, 'PUT /api/games/:id/roster/:team', input);
    toast(`${name} has ${plural(length, 'player')}.`);
    onChange();
  }

  const rows = roster.map((player) => [player.number, player.name, player.position ?? '']);
  return (
    <Panel title={`${team} team`}>
      <Field label="Name">
        <input value={name} maxLength={60} onChange={(event) => change({ name: event.currentTarget.value })} />
      </Field>
      {rows.length > 0 ? (
        <SheetTable sheet={{ title: 'Roster', columns: ['No.', 'Name', 'Position'], rows }} />
      ) : (
        <p class="muted">
          A roster is optional. Save a sheet with Number and Name columns as CSV; the team keeps it for later games.
        </p>
      )}
      <div class="row">
        <FileButton text="Import a roster" accept=".csv,.tsv,.txt" onFile={importRoster} />
        {rows.length > 0 && (
          <Button tone="quiet" icon={Trash2} onClick={() => setRemoving(true)}>
            Remove it
          </Button>
        )}
      </div>
      {isRemoving && (
        <DeleteDialog
          title="Remove the roster?"
          action={`Remove ${plural(roster.length, 'player')}`}
          onDelete={() => change({ roster: [] })}
          onClose={() => setRemoving(false)}
        >
          {name} will have no roster in this game. Plays stay credited to their numbers.
        </DeleteDialog>
      )}
    </Panel>
  );
}

export const TeamPanels = (props: Props) => (
  <div class="columns">
    {TEAMS.map((team) => (
      <TeamPanel key={team} {...props} team={team} />
    ))}
  </div>
);
