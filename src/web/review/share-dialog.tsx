import { FileText, FlaskConical, Image, Video } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Overlay } from '../../review/overlays.ts';
import { api, fetchApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Choice } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';
import { speedText } from '../viewer/transport.tsx';
import type { Listed } from './use-review.ts';

const SPEEDS = [1, 1 / 4, 1 / 8, 1 / 16].map((value) => ({ value, label: speedText(value) }));
const SLOW = [
  { value: 'calls', label: 'About each call' },
  { value: 'all', label: 'All of it' },
] as const;
/** The browser has taken a download's bytes long before this. */
const DOWNLOAD_MS = 60_000;

/** Fetched first rather than linked to, so that a refusal is shown in place of being saved. */
async function save(fetching: Promise<Response>): Promise<void> {
  const response = await fetching;
  const href = URL.createObjectURL(await response.blob());
  const download = response.headers.get('content-disposition')?.split('"')[1];
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

interface Props {
  readonly id: string;
  readonly play?: Listed;
  readonly frame?: number;
  readonly overlays: readonly Overlay[];
  readonly onClose: () => void;
}

export function ShareDialog({ id, play, frame, onClose, ...props }: Props) {
  const [speed, setSpeed] = useState(1 / 8);
  const [slow, setSlow] = useState<'calls' | 'all'>('calls');
  const [isMaking, setMaking] = useState(false);
  const [fixture, setFixture] = useState<string>();
  const overlays = props.overlays.join();
  const params = { id, play: play?.id ?? 0 };
  const hasVideo = frame !== undefined && play?.frames !== undefined;

  const savePng = () =>
    save(
      fetchApi('GET /api/games/:id/review/frames/:frame/png', {
        params: { id, frame: frame! },
        query: { play: play?.id, overlays },
      }),
    );
  function saveMp4(): Promise<void> {
    setMaking(true);
    const making = fetchApi('GET /api/games/:id/review/plays/:play/mp4', { params, query: { overlays, speed, slow } });
    return save(making).finally(() => setMaking(false));
  }
  const saveFixture = () =>
    api('POST /api/games/:id/review/plays/:play/fixture', { params }).then(({ folder }) => setFixture(folder));

  return (
    <Dialog title="Share" onClose={onClose}>
      <p class="muted">Pictures and videos carry the overlays that are on now, and each frame’s number and time.</p>
      <Button icon={Image} disabled={frame === undefined} onClick={savePng}>
        This frame as a PNG
      </Button>
      <div class="columns" style="--column: 14rem">
        <Choice label="Slow motion" options={SPEEDS} value={speed} onChange={setSpeed} />
        {speed < 1 && <Choice label="Where" options={SLOW} value={slow} onChange={setSlow} />}
      </div>
      <Button icon={Video} disabled={!hasVideo} onClick={saveMp4}>
        {isMaking ? 'Making the video…' : 'This play as an MP4'}
      </Button>
      <Button icon={FileText} href={`/games/${id}/record`}>
        The whole game: report or file
      </Button>
      <h3 class="eyebrow">Turn it into a test</h3>
      <p class="muted">
        A fixture is this play’s clip with the call that stands, to test refn on. It has no sound, location or names.
      </p>
      <Button icon={FlaskConical} disabled={!hasVideo} onClick={saveFixture}>
        Save as a fixture
      </Button>
      {fixture && (
        <Notice tone="good">
          Saved in <code>{fixture}</code>. Run <code>refn replay</code> on that folder to test it.
        </Notice>
      )}
    </Dialog>
  );
}
