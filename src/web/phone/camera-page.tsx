import { RotateCcw, Square, Video } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { ExposureField } from '../capture/exposure-field.tsx';
import { missingSupport } from '../capture/support.ts';
import { useCamera } from '../capture/use-capture.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { Page } from '../design/page.tsx';
import { LinkStatus } from './link-status.tsx';
import { usePhones } from './use-phones.ts';
import './phone.css';

function Filming({ onRestart, onStop }: { onRestart: () => void; onStop: () => void }) {
  // A phone that is told its exposure also stops raising its gain, so the picture may go dark.
  const [exposureMs, setExposureMs] = useState<number | null>(null);
  const { stream, trouble } = useCamera({ exposureMs }, 'phone');
  const quality = usePhones().value?.camera;
  return (
    <div class="phone-camera">
      <video srcObject={stream} autoPlay muted playsInline />
      <div class="stack">
        {trouble ? <Notice tone="problem">{trouble}</Notice> : quality && <LinkStatus quality={quality} />}
        {!navigator.wakeLock && (
          <Notice tone="warning">This browser cannot keep the screen on. Turn off the phone’s auto-lock.</Notice>
        )}
        <p class="muted">Leave this page open. The focus is held, so press Start again if you move the phone.</p>
        <ExposureField stream={stream} ms={exposureMs} onChange={setExposureMs} />
        <div class="choice">
          <Button icon={RotateCcw} onClick={onRestart}>
            Start again
          </Button>
          <Button icon={Square} onClick={onStop}>
            Stop
          </Button>
        </div>
      </div>
    </div>
  );
}

/** On the phone that is the camera. */
export default function CameraPage() {
  const [starts, setStarts] = useState(0);
  const missing = missingSupport();
  return (
    <Page title="Camera" wide>
      {missing && <Notice tone="problem">{missing}</Notice>}
      {starts > 0 ? (
        <Filming key={starts} onRestart={() => setStarts(starts + 1)} onStop={() => setStarts(0)} />
      ) : (
        <>
          <p>
            Mount this phone so that its rear camera sees the whole board, and plug it in. Its picture will appear on
            the computer, where you set up the table.
          </p>
          <Button tone="primary" icon={Video} disabled={missing !== undefined} onClick={() => setStarts(1)}>
            Start the camera
          </Button>
        </>
      )}
    </Page>
  );
}
