import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { apiUrl, upload, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Choice } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { SavedGames } from '../start/saved-games.tsx';
import { FileButton } from './file-button.tsx';
import { SheetTable } from './sheet-table.tsx';
import '../start/start.css';
import './record.css';

const SEASONS = [
  { value: undefined, label: 'All games' },
  { value: 'regular', label: 'Regular season' },
  { value: 'post', label: 'Postseason' },
] as const;

export default function StandingsPage() {
  const { route } = useLocation();
  const [season, setSeason] = useState<'regular' | 'post'>();
  const [sent, setSent] = useState<number>();
  const standings = useApi('GET /api/standings', { query: { season } });
  const listing = useApi('GET /api/games');

  async function importGame(file: File): Promise<void> {
    const sending = upload(file, { onProgress: setSent }, 'POST /api/games/import', { query: { name: file.name } });
    const { id } = await sending.finally(() => setSent(undefined));
    route(`/games/${id}/record`);
  }

  function reload(): void {
    listing.reload();
    standings.reload();
  }

  const { value: sheet, error } = standings;
  return (
    <Page title="Standings" actions={<FileButton text="Import a game" accept=".refn" onFile={importGame} />}>
      <div class="record stack">
        {sent !== undefined && <progress value={sent} aria-label="Importing" />}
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
