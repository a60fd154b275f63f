import { Download, FileText, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Pruned } from '../../game/files.ts';
import type { ExportFormat, SheetName } from '../../game/record/export-formats.ts';
import { plural } from '../../rules/words.ts';
import { api, apiUrl } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Notice } from '../design/notice.tsx';
import { Panel } from '../design/page.tsx';
import { toast } from '../design/toasts.tsx';

const TABLES: [SheetName, string][] = [
  ['plays', 'Plays'],
  ['box', 'Box score'],
  ['drives', 'Drives'],
  ['players', 'Players'],
];

const size = ({ clips, bytes }: Pruned): string => `${plural(clips, 'video')}, ${(bytes / 2 ** 20).toFixed(1)} MB`;

interface Props {
  readonly id: string;
  /** What deleting all the game's video would free, and deleting only that of plays nobody disputes. */
  readonly video: { readonly all: Pruned; readonly settled: Pruned; readonly loss?: string };
  readonly onChange: () => void;
}

export function Exports({ id, video, onChange }: Props) {
  const [isPruning, setPruning] = useState(false);
  const link = (text: string, query: { format: ExportFormat; sheet?: SheetName; video?: string }) => (
    <Button
      key={text}
      tone={query.format === 'html' ? 'primary' : 'plain'}
      icon={query.format === 'html' ? FileText : Download}
      href={apiUrl('GET /api/games/:id/export', { params: { id }, query })}
      download
    >
      {text}
    </Button>
  );

  async function prune(all: boolean): Promise<void> {
    toast(`Deleted ${size(await api('POST /api/games/:id/prune', { params: { id }, body: { all } }))}.`);
    setPruning(false);
    onChange();
  }

  return (
    <div class="columns">
      <Panel title="To read">
        <p class="muted">The report is one page that opens anywhere. Drawing its pictures can take a minute.</p>
        <div class="row">
          {link('Report', { format: 'html' })}
          {link('Text', { format: 'txt' })}
          {link('JSON', { format: 'json' })}
        </div>
      </Panel>
      <Panel title="For a spreadsheet">
        <p class="muted">One table to each CSV file.</p>
        <div class="row">{TABLES.map(([sheet, text]) => link(text, { format: 'csv', sheet }))}</div>
      </Panel>
      <Panel title="For another machine">
        <p class="muted">The whole game as one file. Drop it on the start page there.</p>
        {video.loss && <Notice tone="warning">{video.loss} The game file will be without it.</Notice>}
        <div class="row">
          {link('Game file', { format: 'refn' })}
          {link('Without video', { format: 'refn', video: 'false' })}
        </div>
      </Panel>
      <Panel title="Free space">
        <p class="muted">
          {video.all.clips === 0
            ? 'This game has no video that can be deleted. A recording is kept until it has been ruled.'
            : `This game’s folder holds ${size(video.all)}. Deleting video keeps every ruling.`}
        </p>
        <div class="row">
          <Button icon={Trash2} disabled={video.all.clips === 0} onClick={() => setPruning(true)}>
            Delete video…
          </Button>
        </div>
      </Panel>
      {isPruning && (
        <Dialog title="Delete this game’s video?" onClose={() => setPruning(false)}>
          <p>Those plays can then no longer be watched. That cannot be undone.</p>
          {video.settled.clips > 0 && video.settled.clips < video.all.clips && (
            <Button tone="danger" onClick={() => prune(false)}>
              All but doubts and overrules: {size(video.settled)}
            </Button>
          )}
          <Button tone="danger" onClick={() => prune(true)}>
            All of it: {size(video.all)}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
