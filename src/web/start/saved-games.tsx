import { BarChart3, Film, Trash2, Wrench } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { stageOf } from '../../game/record/stage.ts';
import type { Summary } from '../../game/summary.ts';
import { maxBy } from '../../maths/statistics.ts';
import { TEAMS } from '../../rules/index.ts';
import { api, type Loaded, type Reply } from '../api.ts';
import { Button } from '../design/button.tsx';
import { DeleteDialog } from '../design/dialog.tsx';
import { Notice } from '../design/notice.tsx';
import { Panel } from '../design/page.tsx';
import { teamStyle } from '../design/team-colours.ts';
import { toast } from '../design/toasts.tsx';

const FIRST_FEW = 6;
const MODES = { camera: 'Camera', hand: 'By hand', demo: 'Demo', recording: 'Recording' };

/** The last game played at a table, if it is not over. */
export function unfinished(games: readonly Summary[] = []): Summary | undefined {
  const atTable = games.filter(({ mode }) => mode === 'camera' || mode === 'hand');
  const latest = maxBy(atTable, ({ lastPlayed }) => Date.parse(lastPlayed));
  return latest?.final ? undefined : latest;
}

export const Scoreline = ({ game }: { game: Summary }) => (
  <span class="scoreline">
    {TEAMS.map((team) => (
      <span key={team} style={teamStyle(game.teams, team)}>
        <span>{game.teams[team].name}</span> <b>{game.score[team]}</b>{' '}
      </span>
    ))}
  </span>
);

export function SavedGames({ listing }: { listing: Loaded<Reply<'GET /api/games'>> }) {
  const { route } = useLocation();
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<{ id: string; name: string }>();
  if (listing.error) return <Notice tone="problem">{listing.error}</Notice>;
  const { games = [], unreadable = [] } = listing.value ?? {};
  if (games.length + unreadable.length === 0) return null;

  async function repair(id: string): Promise<void> {
    const { said, isSetupLost } = await api('POST /api/games/:id/repair', { params: { id } });
    toast(said.join(' '), 'warning');
    if (isSetupLost) route(`/games/${id}/record`);
    else listing.reload();
  }

  async function remove(id: string): Promise<void> {
    await api('DELETE /api/games/:id', { params: { id } });
    setDoomed(undefined);
    listing.reload();
  }

  return (
    <Panel title="Saved games">
      {unreadable.map(({ id, reason, damaged }) => (
        <div key={id} class="unreadable">
          <Notice tone="problem">{reason}</Notice>
          {damaged && (
            <Button icon={Wrench} onClick={() => repair(id)}>
              Repair
            </Button>
          )}
        </div>
      ))}
      <ul class="saved-games">
        {games.slice(0, showsAll ? undefined : FIRST_FEW).map((game) => (
          <li key={game.id}>
            <a href={`/games/${game.id}${game.mode === 'recording' ? '/review' : ''}`}>
              <Scoreline game={game} />
              <span class="muted">
                {stageOf(game)} · {game.recording ?? MODES[game.mode]} ·{' '}
                {new Date(`${game.date}T12:00`).toLocaleDateString(undefined, { dateStyle: 'medium' })}
                {game.flags.map((flag) => ` · ${flag}`)}
              </span>
            </a>
            <Button tone="quiet" icon={Film} label="Review plays" href={`/games/${game.id}/review`} />
            <Button tone="quiet" icon={BarChart3} label="Box score" href={`/games/${game.id}/record`} />
            <Button
              tone="quiet"
              icon={Trash2}
              label="Delete"
              onClick={() => setDoomed({ id: game.id, name: `${game.teams.home.name} v ${game.teams.away.name}` })}
            />
          </li>
        ))}
      </ul>
      {!showsAll && games.length > FIRST_FEW && (
        <Button onClick={() => setShowsAll(true)}>Show all {games.length}</Button>
      )}
      {doomed && (
        <DeleteDialog
          title="Delete this game?"
          action="Delete the game"
          onDelete={() => remove(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.name} will be deleted, with its clips. That cannot be undone.
        </DeleteDialog>
      )}
    </Panel>
  );
}
