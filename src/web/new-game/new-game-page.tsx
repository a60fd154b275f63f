import { Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { DEFAULT_COLOURS } from '../../game/colours.ts';
import { differencesText, REFN } from '../../league/rule-file.ts';
import { DEFAULT_SETTINGS, newGame, type Settings, TEAMS, type Team } from '../../rules/index.ts';
import { api, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Field } from '../design/fields.tsx';
import { Page, Panel } from '../design/page.tsx';
import { ScoreBug } from '../design/score-bug.tsx';
import { RulesPicker } from '../league/rules-picker.tsx';
import { SeasonSelect } from '../league/season-select.tsx';
import { TeamSelect } from '../league/team-select.tsx';
import { unfinished } from '../start/saved-games.tsx';
import { lengthText, PROPOSED_LENGTH } from './lengths.ts';
import { SettingFields } from './setting-fields.tsx';
import './new-game.css';

const REMEMBERED = 'refn-last-game';
const NAMES = { home: 'Home', away: 'Away' };

interface Draft {
  readonly teams: Record<Team, { name: string; colour: string }>;
  readonly settings: Settings;
  readonly rules: string;
}

/** A table plays by the same settings from game to game, so the form starts as it was last left. */
function lastDraft(asked: Partial<Record<Team, string>>): Draft {
  const last: Partial<Draft> = JSON.parse(localStorage.getItem(REMEMBERED) ?? '{}');
  const blank = (team: Team) => ({ name: '', colour: DEFAULT_COLOURS[team] });
  const [home, away] = TEAMS.map((team) => ({
    ...(last.teams?.[team] ?? blank(team)),
    ...(asked[team] && { name: asked[team] }),
  }));
  return {
    teams: { home: home!, away: away! },
    settings: { ...DEFAULT_SETTINGS, ...PROPOSED_LENGTH, ...last.settings },
    rules: last.rules ?? REFN.name,
  };
}

/** After a table has been set up in mid-game, the game in hand can move to it. */
function GoOn({ table }: { table: string }) {
  const { route } = useLocation();
  const game = unfinished(useApi('GET /api/games').value?.games);
  if (!game) return null;
  async function goOn(id: string): Promise<void> {
    await api('PUT /api/games/:id/table', { params: { id }, body: { table } });
    route(`/games/${id}`, true);
  }
  return (
    <Button onClick={() => goOn(game.id)}>
      Or go on with {game.teams.home.name} {game.score.home}, {game.teams.away.name} {game.score.away} on this table
    </Button>
  );
}

export default function NewGamePage() {
  const { query, route } = useLocation();
  const [draft, setDraft] = useState(() => lastDraft(query));
  const seasons = useApi('GET /api/seasons').value?.seasons ?? [];
  const [seasonId, setSeasonId] = useState(query.season);
  const season = seasons.find(({ id }) => id === seasonId);
  const [isStarting, setStarting] = useState(false);
  const [isFilmed, setFilmed] = useState('replay' in query);
  const { settings } = season?.rules ?? draft;
  // The part that the link asked for holds only for the match that it named.
  const isAsked = TEAMS.every((team) => draft.teams[team].name === query[team]);
  const part = isAsked ? (query.part as Settings['season']) : undefined;
  const named = (team: Team) => ({ ...draft.teams[team], name: draft.teams[team].name.trim() || NAMES[team] });
  const teams = { home: named('home'), away: named('away') };
  const setTeam = (team: Team, change: object): void =>
    setDraft({ ...draft, teams: { ...draft.teams, [team]: { ...draft.teams[team], ...change } } });

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    setStarting(true);
    const { id } = await api('POST /api/games', {
      body: { teams, settings, rules: draft.rules, seasonId, part, table: query.table },
    }).finally(() => setStarting(false));
    if (isFilmed) await api('POST /api/games/:id/watch', { params: { id }, body: { isFilmed } });
    localStorage.setItem(REMEMBERED, JSON.stringify(draft));
    route(`/games/${id}`, true);
  }

  const clock = settings.timing === 'timed' ? settings.quarterSeconds : settings.quarterPlays;
  return (
    <Page title={query.table === undefined ? 'New game, by hand' : `New game on ${query.table}`}>
      {query.table !== undefined && <GoOn table={query.table} />}
      {seasonId && query.table === undefined && (
        <p class="muted">
          For a camera to referee it, <a href="/setup">set up the table</a> and then choose the season.
        </p>
      )}
      <form class="new-game stack" onSubmit={start}>
        <ScoreBug teams={teams} state={{ ...newGame(), clock: clock || 0, settings }} />
        {seasons.length > 0 && (
          <SeasonSelect label="Part of" seasons={seasons} value={seasonId} onChange={setSeasonId} />
        )}
        <div class="columns">
          {TEAMS.map((team) => (
            <div key={team} class="panel team">
              {season ? (
                <TeamSelect
                  label={`${NAMES[team]} team`}
                  teams={season.teams}
                  value={draft.teams[team].name}
                  onChange={(event) => setTeam(team, { name: event.currentTarget.value })}
                />
              ) : (
                <Field label={`${NAMES[team]} team`}>
                  <input
                    value={draft.teams[team].name}
                    placeholder={NAMES[team]}
                    maxLength={60}
                    onInput={(event) => setTeam(team, { name: event.currentTarget.value })}
                  />
                </Field>
              )}
              <Field label="Colour">
                <input
                  type="color"
                  value={draft.teams[team].colour}
                  onInput={(event) => setTeam(team, { colour: event.currentTarget.value })}
                />
              </Field>
            </div>
          ))}
        </div>
        <Panel>
          {season ? (
            <p>
              Under the season’s {season.rules.name} rules: {lengthText(settings)}.{' '}
              {differencesText(settings).map((text) => `${text}. `)}
            </p>
          ) : (
            <>
              <RulesPicker
                name={draft.rules}
                onPick={({ name, settings }) => setDraft({ ...draft, rules: name, settings })}
              />
              <SettingFields settings={settings} onChange={(changed) => setDraft({ ...draft, settings: changed })} />
            </>
          )}
          {query.table === undefined && (
            <label class="row">
              <input type="checkbox" checked={isFilmed} onChange={() => setFilmed(!isFilmed)} /> Use a camera for
              instant replay. It needs no setting up.
            </label>
          )}
        </Panel>
        <Button tone="primary" icon={Play} submit disabled={isStarting}>
          Start the game
        </Button>
      </form>
    </Page>
  );
}
