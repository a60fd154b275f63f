import { Film } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { dayOf } from '../../../game/dates.ts';
import { api, upload } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Field } from '../../design/fields.tsx';
import { Notice } from '../../design/notice.tsx';
import { Page, Panel } from '../../design/page.tsx';
import { useImport } from '../../record/import-game.tsx';
import { handover, useDrop } from './dropped.ts';
import { type TableChoice, TableFields } from './table-fields.tsx';
import './open.css';

const isGameFile = ({ name }: File): boolean => /\.refn$/i.test(name);

/** A browser gives files in no set order, and cameras number their chapters. */
const byName = (a: File, b: File): number => a.name.localeCompare(b.name, 'en', { numeric: true });

export default function OpenPage() {
  const { route } = useLocation();
  /** Unset until the form has read its first values. */
  const table = useRef<TableChoice>(undefined);
  const [waiting, setWaiting] = useState<readonly File[]>();
  const [captureFps, setCaptureFps] = useState<number>();
  const [sending, setSending] = useState<{ name: string; done: number; stop: AbortController }>();
  const [problem, setProblem] = useState<string>();

  async function open(files: readonly File[]): Promise<void> {
    if (sending) return;
    if (files.length === 1 && isGameFile(files[0]!)) return importGame(files[0]!);
    const isWrong = table.current && !table.current.table && !table.current.measured;
    setWaiting(isWrong ? files : undefined);
    if (isWrong) return;
    const stop = new AbortController();
    let params: { id: string } | undefined;
    setProblem(undefined);
    try {
      for (const [place, file] of files.toSorted(byName).entries()) {
        const { name } = file;
        const label = files.length > 1 ? `${name} (${place + 1} of ${files.length})` : name;
        const sent = { onProgress: (done: number) => setSending({ name: label, done, stop }), signal: stop.signal };
        sent.onProgress(0);
        if (params) await upload(file, sent, 'POST /api/games/:id/chapters', { params, query: { name } });
        else
          params = await upload(file, sent, 'POST /api/recordings', {
            query: { name, captureFps, date: dayOf(file.lastModified) },
          });
      }
      await api('POST /api/games/:id/review/study', { params: params!, body: table.current ?? {} });
      route(`/games/${params!.id}/review`);
    } catch (error) {
      if (params) api('DELETE /api/games/:id', { params }).catch(() => {});
      setProblem((error as Error).message);
      setSending(undefined);
    }
  }

  const [importGame, importing] = useImport();
  const isOver = useDrop(open);
  useEffect(() => {
    if (handover.files) open(handover.files);
    handover.files = undefined;
  }, []);

  return (
    <Page title="Open a recording">
      {sending ? (
        <div class="drop-zone" role="status">
          <h2>Copying {sending.name}</h2>
          <progress value={sending.done} />
          <Button onClick={() => sending.stop.abort()}>Cancel</Button>
        </div>
      ) : (
        <label class={isOver ? 'drop-zone over' : 'drop-zone'}>
          <Film aria-hidden />
          <h2>Drop a video here, or choose one</h2>
          <p class="muted">
            Shot from above, with the whole field in view. refn finds the field, splits the plays and rules them. If the
            camera split the game into several files, choose them all: they are taken in the order of their names.
          </p>
          <input
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) open([...input.files]);
              input.value = '';
            }}
          />
        </label>
      )}
      {importing}
      {waiting && (
        <Notice tone="warning">
          <p>{waiting[0]!.name} is waiting. Put the measurements below right, or clear them.</p>
          <Button tone="primary" onClick={() => open(waiting)}>
            Open it
          </Button>
        </Notice>
      )}
      {problem && <Notice tone="problem">{problem}</Notice>}
      <Panel title="The board in the video">
        <p class="muted">
          Yards come out right whatever its size. Millimetres need its length, and you can give that later.
        </p>
        <TableFields
          onChange={(choice) => {
            if (table.current || choice.table || choice.measured) table.current = choice;
          }}
        />
        <details>
          <summary>Slow motion</summary>
          <Field
            label="Shot at (frames a second)"
            hint="Only for slow motion that the phone has not tagged, such as an iPhone’s export."
          >
            <input
              type="number"
              min={1}
              placeholder="As the file says"
              onInput={(event) => setCaptureFps(event.currentTarget.valueAsNumber || undefined)}
            />
          </Field>
        </details>
      </Panel>
    </Page>
  );
}
