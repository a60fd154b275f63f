import { useState } from 'preact/hooks';
import type { Result } from '../../game/correct/result.ts';
import { dayOf } from '../../game/dates.ts';
import { TEAMS, type Team } from '../../rules/index.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Choice, Field, onSubmit } from '../design/fields.tsx';

interface Props {
  readonly names: Record<Team, string>;
  readonly score?: Record<Team, number>;
  readonly date?: string;
  /** The dialog closes once this has settled without a refusal. */
  readonly onResult: (result: Result, date: string) => Promise<unknown>;
  readonly onClose: () => void;
}

/** Asks for a game's final score, or for who forfeited it. */
export function ResultDialog({ names, score, date = dayOf(Date.now()), onResult, onClose }: Props) {
  const [team, setTeam] = useState<Team>();
  const [isSaving, setSaving] = useState(false);
  const ways = [
    { value: undefined, label: 'Played' },
    ...TEAMS.map((value) => ({ value, label: `${names[value]} forfeited` })),
  ];
  const save = onSubmit(async ({ home, away, date }) => {
    const result: Result = team
      ? { type: 'forfeit', team }
      : { type: 'result', score: { home: Number(home), away: Number(away) } };
    setSaving(true);
    await onResult(result, date!).finally(() => setSaving(false));
    onClose();
  });
  return (
    <Dialog title="The result" onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <Choice label="The game was" options={ways} value={team} onChange={setTeam} />
        {team ? (
          <p class="muted">The other team wins 2–0, or by the score if it was ahead.</p>
        ) : (
          <div class="columns" style="--column: 10rem">
            {TEAMS.map((side) => (
              <Field key={side} label={names[side]}>
                <input
                  name={side}
                  type="number"
                  required
                  min={0}
                  max={999}
                  autofocus={side === 'home'}
                  defaultValue={score?.[side]}
                />
              </Field>
            ))}
          </div>
        )}
        <Field label="Date played">
          <input name="date" type="date" required defaultValue={date} />
        </Field>
        <Button tone="primary" submit disabled={isSaving}>
          Save the result
        </Button>
      </form>
    </Dialog>
  );
}
