import { Film, Play, Trophy } from 'lucide-preact';
import { halves } from '../../game/record/sheets.ts';
import { type Reply, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { ScoreBug } from '../design/score-bug.tsx';
import { Exports } from './exports.tsx';
import { GameFacts } from './game-facts.tsx';
import { Highlights } from './highlights.tsx';
import { LostSetup } from './lost-setup.tsx';
import { PlayByPlay } from './play-by-play.tsx';
import { SheetTable } from './sheet-table.tsx';
import { useTabs } from './tabs.tsx';
import { TeamPanels } from './teams.tsx';
import './record.css';

const PARTS = ['Box score', 'Drives', 'Play-by-play', 'Teams', 'Export', 'Highlights', 'Result'] as const;

type Recorded = Reply<'GET /api/games/:id/record'>;

const BoxScore = ({ sheets: { score, box, players } }: Recorded) => (
  <>
    <Panel>
      <SheetTable sheet={score} />
    </Panel>
    <Panel title={box.title}>
      <div class="columns halves">
        {halves(box).map((half, place) => (
          <SheetTable key={place} sheet={half} />
        ))}
      </div>
    </Panel>
    <Panel title={players.title}>
      {players.rows.length > 0 ? (
        <SheetTable sheet={players} />
      ) : (
        <p class="muted">Name the players in the play-by-play, and their statistics appear here.</p>
      )}
    </Panel>
  </>
);

const Drives = ({ sheets, chart }: Recorded) => (
  <Panel title="Drives">
    {sheets.drives.rows.length === 0 ? (
      <p class="muted">No drive has begun yet.</p>
    ) : (
      <>
        <div class="sheet">
          <img src={`data:image/svg+xml,${encodeURIComponent(chart)}`} alt="Each drive as an arrow on the field" />
        </div>
        <SheetTable sheet={sheets.drives} />
      </>
    )}
  </Panel>
);

export default function RecordPage({ id }: { id: string }) {
  const { value: record, error, reload } = useApi('GET /api/games/:id/record', { params: { id } });
  const [part, tabs] = useTabs('Parts of the record', PARTS);
  const actions = (
    <>
      {record?.mode !== 'recording' && (
        <Button icon={Play} shortcut="g" href={`/games/${id}`}>
          Game
        </Button>
      )}
      <Button icon={Film} href={`/games/${id}/review`}>
        Review
      </Button>
      <Button icon={Trophy} label="Standings" href="/standings" />
    </>
  );
  return (
    <Page title="The record" actions={actions}>
      {error && <Notice tone="problem">{error}</Notice>}
      {record && (
        <div class="record stack">
          <ScoreBug
            teams={record.teams}
            state={record.state}
            isProvisional={record.summary.final && record.summary.flags.length > 0}
          />
          {record.isSetupLost && <LostSetup id={id} state={record.state} onChange={reload} />}
          {tabs}
          {part === 'Box score' && <BoxScore {...record} />}
          {part === 'Drives' && <Drives {...record} />}
          {part === 'Play-by-play' && (
            <PlayByPlay id={id} teams={record.teams} plays={record.plays} onChange={reload} />
          )}
          {part === 'Teams' && <TeamPanels id={id} teams={record.teams} onChange={reload} />}
          {part === 'Result' && <GameFacts id={id} record={record} onChange={reload} />}
          {part === 'Export' && <Exports id={id} video={record.video} onChange={reload} />}
          {part === 'Highlights' && <Highlights id={id} />}
        </div>
      )}
    </Page>
  );
}
