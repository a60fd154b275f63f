import type { Part } from '../../game/cast.ts';
import type { Teams } from '../../game/teams.ts';
import { api } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Field } from '../design/fields.tsx';

export const PART_NAMES = { passer: 'Passer', kicker: 'Kicker', carrier: 'Had the ball', tackler: 'Tackler' };

interface Props {
  readonly id: string;
  readonly teams: Teams;
  readonly play: { readonly id: number; readonly number: number | null; readonly parts: readonly Part[] };
  readonly onClose: () => void;
}

/** Credits a play to jersey numbers. */
export function CastDialog({ id, teams, play, onClose }: Props) {
  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const given = [...new FormData(event.currentTarget as HTMLFormElement)].filter(([, jersey]) => jersey !== '');
    await api('PUT /api/games/:id/plays/:play/cast', {
      params: { id, play: play.id },
      body: Object.fromEntries(given),
    });
    onClose();
  }

  return (
    <Dialog title={`Who made play ${play.number}?`} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        {play.parts.map(({ part, team, jersey }) => (
          <Field key={part} label={`${PART_NAMES[part]} · ${teams[team].name}`}>
            <input
              name={part}
              defaultValue={jersey}
              list={part}
              inputMode="numeric"
              pattern="\d{1,3}"
              placeholder="Jersey number"
            />
            <datalist id={part}>
              {teams[team].roster.map(({ number, name }) => (
                <option key={number} value={number} label={name} />
              ))}
            </datalist>
          </Field>
        ))}
        <Button tone="primary" submit>
          Save
        </Button>
      </form>
    </Dialog>
  );
}
