import { BadgeCheck, Moon, Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { stageOf } from '../../game/record/stage.ts';
import { api, type Reply, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Field, onSubmit } from '../design/fields.tsx';
import { Panel } from '../design/page.tsx';
import { ResultDialog } from '../league/result-dialog.tsx';
import { SeasonSelect } from '../league/season-select.tsx';

interface Props {
  readonly id: string;
  readonly record: Reply<'GET /api/games/:id/record'>;
  readonly onChange: () => void;
}

/** A game's date and season, and the table's word on its result. */
export function GameFacts({ id, record: { summary, state, resultNotes }, onChange }: Props) {
  const seasons = useApi('GET /api/seasons').value?.seasons ?? [];
  const [isGiving, setGiving] = useState(false);
  const params = { id };
  const { date, seasonId, final, adjourned, flags, plays } = summary;
  const season = seasons.find((each) => each.id === seasonId);
  const set = (body: { date?: string; seasonId?: string | null; adjourned?: boolean }) =>
    api('PATCH /api/games/:id', { params, body }).finally(onChange);
  const approve = onSubmit((body) => api('POST /api/games/:id/approve', { params, body }).then(onChange));
  return (
    <>
      <Panel title="When and where" actions={season && <Button href={`/seasons/${season.id}`}>To the season</Button>}>
        <div class="columns">
          <Field label="Date played">
            <input
              type="date"
              defaultValue={date}
              onBlur={({ currentTarget: { value } }) => value && value !== date && set({ date: value })}
            />
          </Field>
          <SeasonSelect
            label="Season"
            seasons={seasons}
            value={season?.id}
            onChange={(id) => set({ seasonId: id ?? null })}
          />
        </div>
      </Panel>
      <Panel title={`The result: ${stageOf(summary)}`}>
        {flags.map((flag) => (
          <p key={flag}>{flag}</p>
        ))}
        {resultNotes.map(({ at, text }) => (
          <p key={at} class="muted">
            {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}: {text}
          </p>
        ))}
        {final && (flags.length > 0 || resultNotes.length === 0) && (
          <form class="columns inline" onSubmit={approve}>
            <Field label="Approved by (optional)">
              <input name="by" maxLength={80} />
            </Field>
            <Button tone="primary" icon={BadgeCheck} submit>
              Approve the result
            </Button>
          </form>
        )}
        {final && flags.length > 0 && (
          <p class="muted">Approving takes the camera’s word on any question that is still open.</p>
        )}
        <div class="row">
          {!final && (
            <Button icon={adjourned ? Play : Moon} onClick={() => set({ adjourned: !adjourned })}>
              {adjourned ? 'Resume the game' : 'Adjourn the game'}
            </Button>
          )}
          {(!final || plays === 0) && (
            <Button onClick={() => setGiving(true)}>
              {final ? 'Change the result' : 'A forfeit, or the final score'}
            </Button>
          )}
        </div>
      </Panel>
      {isGiving && (
        <ResultDialog
          {...{ date }}
          names={state.names}
          score={state.score}
          onResult={(body, date) => api('PUT /api/games/:id/result', { params, body }).then(() => set({ date }))}
          onClose={() => setGiving(false)}
        />
      )}
    </>
  );
}
