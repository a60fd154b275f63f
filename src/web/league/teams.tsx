import { Pencil, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { SeasonTeam } from '../../league/season.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Field, onSubmit } from '../design/fields.tsx';
import { Panel } from '../design/page.tsx';
import type { SeasonProps } from './season-props.ts';
import { TeamSelect } from './team-select.tsx';

const DivisionField = ({ value }: { value?: string }) => (
  <Field label="Division">
    <input name="division" list="divisions" maxLength={60} defaultValue={value} />
  </Field>
);

function TeamDialog({ edited, season, change, onClose }: SeasonProps & { edited: SeasonTeam; onClose: () => void }) {
  const team = edited.name;
  const players = season.players.filter((player) => player.team === team);
  const save = onSubmit(async ({ name, division }) => {
    if (division !== edited.division) await change({ kind: 'team', team, division });
    if (name !== team) await change({ kind: 'rename-team', team, to: name! });
    onClose();
  });
  return (
    <Dialog title={team} onClose={onClose}>
      <form class="columns inline" onSubmit={save}>
        <Field label="Name">
          <input name="name" required maxLength={60} defaultValue={team} />
        </Field>
        <DivisionField value={edited.division} />
        <Button tone="primary" submit>
          Save the team
        </Button>
      </form>
      {players.length > 0 && (
        <form
          class="columns inline"
          onSubmit={onSubmit(({ player, to }) => change({ kind: 'rename-player', team, player: player!, to: to! }))}
        >
          <Field label="Player">
            <select name="player">
              {players.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </Field>
          <Field label="His new name">
            <input name="to" required maxLength={80} list="players" placeholder="Or a teammate’s, to merge" />
          </Field>
          <datalist id="players">
            {players.map(({ name }) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <Button submit>Rename the player</Button>
        </form>
      )}
      <details>
        <summary>Merge it with another team, or take it out</summary>
        <p class="muted">The other team takes all its games and players. That cannot be undone.</p>
        <form
          class="columns inline"
          onSubmit={onSubmit(({ into }) => change({ kind: 'merge-team', team, into: into! }).then(onClose))}
        >
          <TeamSelect label="Merge into" name="into" teams={season.teams.filter(({ name }) => name !== team)} />
          <Button tone="danger" submit>
            Merge
          </Button>
          <Button tone="danger" icon={Trash2} onClick={() => change({ kind: 'drop-team', team }).then(onClose)}>
            Take it out
          </Button>
        </form>
      </details>
    </Dialog>
  );
}

export function Teams(props: SeasonProps) {
  const { season, change } = props;
  const [editing, setEditing] = useState<SeasonTeam>();
  return (
    <Panel>
      <ul class="listed">
        {season.teams.map((team) => (
          <li key={team.name}>
            <b>{team.name}</b>
            <span class="muted">
              {[team.division, team.formerly.length > 0 && `formerly ${team.formerly.join(', ')}`]
                .filter(Boolean)
                .join(' · ')}
            </span>
            <Button icon={Pencil} label={`Change ${team.name}`} onClick={() => setEditing(team)} />
          </li>
        ))}
      </ul>
      <form
        class="columns inline"
        onSubmit={onSubmit(({ team, division }) => change({ kind: 'team', team: team!, division }))}
      >
        <Field label="Another team">
          <input name="team" required maxLength={60} />
        </Field>
        <DivisionField />
        <Button icon={Plus} submit>
          Add the team
        </Button>
      </form>
      <datalist id="divisions">
        {season.divisions.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {editing && <TeamDialog {...props} edited={editing} onClose={() => setEditing(undefined)} />}
    </Panel>
  );
}
