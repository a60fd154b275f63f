import { BookOpen, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { isSameName } from '../../game/teams.ts';
import { type LeagueRules, REFN } from '../../league/rule-file.ts';
import { Refusal } from '../../refusal.ts';
import { plural } from '../../rules/words.ts';
import { api, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Field } from '../design/fields.tsx';
import { Notices } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { PROPOSED_LENGTH } from '../new-game/lengths.ts';
import { SettingFields } from '../new-game/setting-fields.tsx';
import { Backup } from './backup.tsx';
import { RulesPicker } from './rules-picker.tsx';
import './league.css';

interface Division {
  readonly name: string;
  /** One to a line. */
  readonly teams: string;
}

function NewSeason() {
  const { route } = useLocation();
  const [name, setName] = useState('');
  const [rules, setRules] = useState<LeagueRules>({ ...REFN, settings: { ...REFN.settings, ...PROPOSED_LENGTH } });
  const [divisions, setDivisions] = useState<Division[]>([{ name: '', teams: '' }]);
  const set = (place: number, change: Partial<Division>): void =>
    setDivisions(divisions.with(place, { ...divisions[place]!, ...change }));

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const teams = divisions.flatMap(({ name: division, teams }) =>
      teams
        .split('\n')
        .flatMap((line) => (line.trim() ? [{ kind: 'team' as const, team: line.trim(), division }] : [])),
    );
    const twice = teams.find(({ team }, place) => teams.slice(0, place).some((other) => isSameName(other.team, team)));
    if (twice) throw new Refusal(`${twice.team} is listed twice.`);
    const schedule = teams.length > 1 ? [{ kind: 'schedule', meetings: 1 } as const] : [];
    const { id } = await api('POST /api/seasons', { body: { name, rules, changes: [...teams, ...schedule] } });
    route(`/seasons/${id}`);
  }

  return (
    <Panel title="A new season">
      <form class="stack" onSubmit={start}>
        <div class="columns">
          <Field label="Name of the season">
            <input required maxLength={60} value={name} onInput={(event) => setName(event.currentTarget.value)} />
          </Field>
          <RulesPicker name={rules.name} onPick={setRules} />
        </div>
        <div class="columns">
          {divisions.map((division, place) => (
            <div key={place} class="stack">
              {divisions.length > 1 && (
                <Field label={`Division ${place + 1}`}>
                  <input
                    required={division.teams.trim() !== ''}
                    maxLength={60}
                    value={division.name}
                    onInput={(event) => set(place, { name: event.currentTarget.value })}
                  />
                </Field>
              )}
              <Field label={divisions.length > 1 ? `Teams of division ${place + 1}` : 'Teams'} hint="One to a line.">
                <textarea
                  rows={5}
                  value={division.teams}
                  onInput={(event) => set(place, { teams: event.currentTarget.value })}
                />
              </Field>
            </div>
          ))}
        </div>
        <div class="row">
          <Button icon={Plus} onClick={() => setDivisions([...divisions, { name: '', teams: '' }])}>
            Another division
          </Button>
        </div>
        <SettingFields isOfSeason settings={rules.settings} onChange={(settings) => setRules({ ...rules, settings })} />
        <Button tone="primary" submit>
          Start the season
        </Button>
      </form>
    </Panel>
  );
}

export default function SeasonsPage() {
  const { value, error, reload } = useApi('GET /api/seasons');
  const { seasons = [], unreadable = [] } = value ?? {};
  const [isAdding, setAdding] = useState(false);
  const actions = (
    <>
      <Button href="/standings">All games</Button>
      <Button icon={BookOpen} href="/rules">
        League rules
      </Button>
    </>
  );
  return (
    <Page title="Seasons" actions={actions}>
      <Notices tone="problem" of={[error, ...unreadable]} />
      {seasons.length > 0 && (
        <Panel>
          <ul class="listed">
            {seasons.map(({ id, name, teams, rules }) => (
              <li key={id}>
                <a class="season" href={`/seasons/${id}`}>
                  {name}
                </a>
                <span class="muted">
                  {plural(teams.length, 'team')} · {rules.name} rules
                </span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {value &&
        (isAdding || seasons.length === 0 ? (
          <NewSeason />
        ) : (
          <Button icon={Plus} onClick={() => setAdding(true)}>
            A new season
          </Button>
        ))}
      <Backup onRestored={reload} />
    </Page>
  );
}
