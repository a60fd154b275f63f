import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { plural } from '../../rules/words.ts';
import { apiUrl, type Reply, upload, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { FileButton } from '../design/file-button.tsx';
import { Notice } from '../design/notice.tsx';
import { Panel } from '../design/page.tsx';

export function Backup({ onRestored }: { onRestored: () => void }) {
  const leftOut = useApi('GET /api/backup/left-out').value?.recordings ?? 0;
  const [sent, setSent] = useState<number>();
  const [restored, setRestored] = useState<Reply<'POST /api/backup'>>();

  async function restore(file: File): Promise<void> {
    const sending = upload(file, { onProgress: setSent }, 'POST /api/backup', { query: { name: file.name } });
    setRestored(await sending.finally(() => setSent(undefined)));
    onRestored();
  }

  return (
    <Panel title="Backup">
      <p class="muted">
        One file holds every game with its video, and every season, rule file and table. Restoring adds what is missing
        and overwrites nothing.
      </p>
      {leftOut > 0 && (
        <Notice tone="warning">
          The backup leaves out {plural(leftOut, 'recording')} kept outside refn’s own folder. Copy such files yourself.
        </Notice>
      )}
      <div class="row">
        <Button icon={Download} href={apiUrl('GET /api/backup')} download>
          Back up everything
        </Button>
        <FileButton text="Restore a backup" accept=".refn-backup" onFile={restore} />
      </div>
      {sent !== undefined && <progress value={sent} aria-label="Restoring" />}
      {restored && <Notice tone={restored.differing.length > 0 ? 'warning' : 'good'}>{restored.said}</Notice>}
    </Panel>
  );
}
