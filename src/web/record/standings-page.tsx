import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { apiUrl, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Choice } from '../design/fields.tsx';
import { FileButton } from '../design/file-button.tsx';
import { Notice } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { SavedGames } from '../start/saved-games.tsx';
import { useImport } from './import-game.tsx';
import { SheetTable } from './sheet-table.tsx';
import '../start/start.css';
import './record.css';

const SEASONS = [
  { value: undefined, label: 'All games' },
  { value: 'regular', label: 'Regular season' },
  { value: 'post', label: 'Postseason' },
] as const;

export default function StandingsPage() {
  const [season, setSeason] = useState<'regular' | 'post'>();
  const [importGame, importing] = useImport();
  const standings = useApi('GET /api/standings', { query: { season } });
  const listing = useApi('GET /api/games');

  function reload(): void {
    listing.reload();
    standings.reload();
  }

  const { value: sheet, error } = standings;
  return (
    <Page
      title="Standings"
      actions={
        <>
          <Button href="/seasons">Seasons</Button>
          <FileButton text="Import a game" accept=".refn" onFile={importGame} />
        </>
      }
    >
      <div class="record stack">
        {importing}
        {error && <Notice tone="problem">{error}</Notice>}
        <Panel>
          <Choice label="Count" options={SEASONS} value={season} onChange={setSeason} />
          {sheet?.rows.length === 0 && <p class="muted">No such game has been finished yet.</p>}
          {sheet && sheet.rows.length > 0 && (
            <>
              <SheetTable sheet={sheet} />
              <div class="row">
                <Button icon={Download} href={apiUrl('GET /api/standings.csv', { query: { season } })} download>
                  CSV
                </Button>
              </div>
            </>
          )}
        </Panel>
      </div>
      <SavedGames listing={{ ...listing, reload }} />
    </Page>
  );
}
