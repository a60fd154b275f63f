import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { IfHere } from '../../game/keeping/game-file.ts';
import { upload } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';

const CONFLICT = 409;

/** The way to import a game file, and what to show meanwhile: its progress, or what to do with a second copy. */
export function useImport(): [(file: File) => Promise<void>, ComponentChildren] {
  const { route } = useLocation();
  const [sent, setSent] = useState<number>();
  const [asking, setAsking] = useState<{ file: File; text: string }>();

  async function send(file: File, ifHere: IfHere = 'refuse'): Promise<void> {
    setAsking(undefined);
    try {
      const query = { name: file.name, ifHere };
      const { id } = await upload(file, { onProgress: setSent }, 'POST /api/games/import', { query });
      route(`/games/${id}/record`);
    } catch (error) {
      if ((error as Error).cause !== CONFLICT || ifHere !== 'refuse') throw error;
      setAsking({ file, text: (error as Error).message });
    } finally {
      setSent(undefined);
    }
  }

  const shown = asking ? (
    <Dialog title="Which copy of the game?" onClose={() => setAsking(undefined)}>
      <p>{asking.text}</p>
      <Button tone="primary" onClick={() => setAsking(undefined)}>
        Keep the one that is here
      </Button>
      <Button onClick={() => send(asking.file, 'copy')}>Keep both; the newer counts</Button>
      <Button tone="danger" onClick={() => send(asking.file, 'replace')}>
        Replace it with the file’s
      </Button>
    </Dialog>
  ) : (
    sent !== undefined && <progress value={sent} aria-label="Importing" />
  );
  return [send, shown];
}
