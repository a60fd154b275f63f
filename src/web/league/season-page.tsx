import { Download, Trash2, Trophy } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Sheet } from '../../game/record/sheets.ts';
import { divisionSheets, leaderSheets, SEASON_SHEETS, teamsSheet } from '../../league/sheets.ts';
import { TIE_BREAKS } from '../../league/standings.ts';
import { api, apiUrl, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { DeleteDialog } from '../design/dialog.tsx';
import { Field, onSubmit } from '../design/fields.tsx';
import { Notice, Notices } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { toast } from '../design/toasts.tsx';
import { SettingFields } from '../new-game/setting-fields.tsx';
import { SheetTable } from '../record/sheet-table.tsx';
import { useTabs } from '../record/tabs.tsx';
import { RulesPicker } from './rules-picker.tsx';
import { Playoffs, Schedule } from './schedule.tsx';
import type { SeasonProps } from './season-props.ts';
import { Teams } from './teams.tsx';
import '../record/record.css';
import './league.css';

const titled = (sheet: Sheet) => (
  <Panel key={sheet.title} title={sheet.title}>
    <SheetTable sheet={sheet} />
  </Panel>
);

const Standings = ({ season }: SeasonProps) => (
  <>
    <div class="divisions stack">{divisionSheets(season).map(titled)}</div>
    <p class="muted">{season.teams.length > 0 ? TIE_BREAKS : 'Add the teams first.'}</p>
  </>
);

const Leaders = ({ season }: SeasonProps) => (
  <>
    {season.averages.length > 0 && titled(teamsSheet(season))}
    <div class="columns">{leaderSheets(season).map(titled)}</div>
    {season.players.length === 0 && (
      <p class="muted">Players appear here once a finished game’s plays are credited to them.</p>
    )}
  </>
);

function Setup({ season: { id, name, rules: saved }, change }: SeasonProps) {
  const { route } = useLocation();
  const [rules, setRules] = useState(saved);
  const [isDeleting, setDeleting] = useState(false);
  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await change({ kind: 'rules', rules });
    toast('Saved for the games to come. Those already played keep their own rules.');
  }
  return (
    <>
      <Panel>
        <form class="stack" onSubmit={save}>
          <RulesPicker name={rules.name} onPick={setRules} />
          <SettingFields
            isOfSeason
            settings={rules.settings}
            onChange={(settings) => setRules({ ...rules, settings })}
          />
          <Button tone="primary" submit>
            Save the rules
          </Button>
        </form>
      </Panel>
      <Panel>
        <form
          key={name}
          class="columns inline"
          onSubmit={onSubmit((form) => change({ kind: 'name', name: form.name! }))}
        >
          <Field label="Name of the season">
            <input name="name" required maxLength={60} defaultValue={name} />
          </Field>
          <Button submit>Rename it</Button>
          <Button tone="danger" icon={Trash2} onClick={() => setDeleting(true)}>
            Delete it…
          </Button>
        </form>
      </Panel>
      {isDeleting && (
        <DeleteDialog
          title="Delete this season?"
          action="Delete the season"
          onDelete={() => api('DELETE /api/seasons/:id', { params: { id } }).then(() => route('/seasons'))}
          onClose={() => setDeleting(false)}
        >
          Its teams, schedule and bracket will be gone for good. Its games stay, as friendlies.
        </DeleteDialog>
      )}
    </>
  );
}

const Export = ({ season: { id } }: SeasonProps) => (
  <div class="columns">
    <Panel title="A website">
      <p class="muted">
        Standings, box scores, play-by-play and every spreadsheet. Unzip it and open index.html, or put the folder on
        any web host.
      </p>
      <div class="row">
        <Button tone="primary" icon={Download} href={apiUrl('GET /api/seasons/:id/site', { params: { id } })} download>
          The site
        </Button>
      </div>
    </Panel>
    <Panel title="For a spreadsheet">
      <p class="muted">One table to each CSV file.</p>
      <div class="row">
        {(Object.keys(SEASON_SHEETS) as (keyof typeof SEASON_SHEETS)[]).map((sheet) => (
          <Button
            key={sheet}
            icon={Download}
            href={apiUrl('GET /api/seasons/:id/sheets/:sheet', { params: { id, sheet } })}
            download
          >
            {sheet}
          </Button>
        ))}
      </div>
    </Panel>
  </div>
);

const PARTS = { Standings, Schedule, Playoffs, Leaders, Teams, 'Rules and name': Setup, Export };

export default function SeasonPage({ id }: { id: string }) {
  const { value: season, error, reload } = useApi('GET /api/seasons/:id', { params: { id } });
  const [part, tabs] = useTabs('Parts of the season', Object.keys(PARTS) as (keyof typeof PARTS)[]);
  const change: SeasonProps['change'] = (body) =>
    api('POST /api/seasons/:id/changes', { params: { id }, body }).then(reload);
  const Part = PARTS[part];
  return (
    <Page
      title={season?.name ?? 'Season'}
      actions={
        <Button icon={Trophy} href="/seasons">
          Seasons
        </Button>
      }
    >
      {error && <Notice tone="problem">{error}</Notice>}
      {season && (
        <div class="record stack">
          {tabs}
          {season.bracket.champion && <Notice tone="good">Champion: {season.bracket.champion}</Notice>}
          <Notices tone="warning" of={season.notes} />
          <Part {...{ season, change, reload }} />
        </div>
      )}
    </Page>
  );
}
