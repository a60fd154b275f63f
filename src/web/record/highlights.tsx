import { Clapperboard, Download, ListVideo } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { plural } from '../../rules/words.ts';
import { api, apiUrl, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { Panel } from '../design/page.tsx';

const REFRESH_MS = 500;

export function Highlights({ id }: { id: string }) {
  const params = { id };
  const { value: job, reload } = useApi('GET /api/games/:id/highlights', { params });
  useEffect(() => {
    const timer = job?.state === 'making' ? setTimeout(reload, REFRESH_MS) : undefined;
    return () => clearTimeout(timer);
  }, [job]);
  const make = (everyPlay: boolean) =>
    api('POST /api/games/:id/highlights', { params, body: { everyPlay } }).then(reload);
  const video = apiUrl('GET /api/games/:id/highlights/mp4', { params });

  if (job?.state === 'making')
    return (
      <Panel title="Highlights">
        <p role="status">Making a video of {plural(job.plays, 'play')}. You can leave this page and come back.</p>
        <progress value={job.share} />
        <div class="row">
          <Button onClick={() => api('DELETE /api/games/:id/highlights', { params }).then(reload)}>Cancel</Button>
        </div>
      </Panel>
    );
  const isReady = job?.state === 'ready';
  return (
    <Panel title="Highlights">
      {isReady ? (
        // biome-ignore lint/a11y/useMediaCaption: it has no sound, and its captions are in the picture
        <video class="highlights" src={video} controls playsInline />
      ) : (
        <p class="muted">An MP4 of the scores, turnovers and long plays, or of every play without the set-up time.</p>
      )}
      {job?.state === 'failed' && <Notice tone="problem">{job.error}</Notice>}
      {isReady && job.missing.length > 0 && (
        <Notice tone="warning">Left out, since there is no video: play {job.missing.join(', ')}.</Notice>
      )}
      {isReady && job.isStale && <Notice tone="warning">The game has changed since this was made.</Notice>}
      <div class="row">
        {isReady && (
          <Button tone="primary" icon={Download} href={video} download>
            Save the video
          </Button>
        )}
        <Button tone={isReady ? 'plain' : 'primary'} icon={Clapperboard} onClick={() => make(false)}>
          Make highlights
        </Button>
        <Button icon={ListVideo} onClick={() => make(true)}>
          Every play
        </Button>
      </div>
    </Panel>
  );
}
