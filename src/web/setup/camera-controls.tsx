import { useEffect, useState } from 'preact/hooks';
import type { CaptureState } from '../capture/capture.ts';
import type { CameraChoice } from '../capture/choice.ts';
import { listCameras } from '../capture/device.ts';
import { Field } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';

/** The last two span one whole beat of mains light, which cancels its flicker. */
const EXPOSURES = [
  { ms: 2, label: '1/500 s: bright lamps' },
  { ms: 4, label: '1/250 s' },
  { ms: 8.3, label: '1/120 s: 60 Hz mains' },
  { ms: 10, label: '1/100 s: 50 Hz mains' },
  { ms: null, label: 'Automatic' },
];

interface Props {
  readonly choice: CameraChoice;
  readonly capture: CaptureState;
  readonly onChoice: (choice: CameraChoice) => void;
}

export function CameraControls({ choice, capture: { stream, exposureMs }, onChoice }: Props) {
  const [cameras, setCameras] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => {
    // Cameras have no names until one has been allowed.
    const refresh = async (): Promise<void> => setCameras(await listCameras());
    refresh();
    navigator.mediaDevices?.addEventListener('devicechange', refresh);
    return () => navigator.mediaDevices?.removeEventListener('devicechange', refresh);
  }, [stream]);
  const settings = stream?.getVideoTracks()[0]?.getSettings();
  const current = cameras.find(({ deviceId }) => deviceId === (choice.deviceId ?? settings?.deviceId));

  return (
    <>
      <div class="columns" style="--column: 9rem">
        <Field label="Camera">
          <select
            value={choice.deviceId ?? current?.deviceId ?? ''}
            onChange={({ currentTarget }) => onChoice({ ...choice, deviceId: currentTarget.value || undefined })}
          >
            {choice.deviceId && !current && <option value={choice.deviceId}>Not connected</option>}
            <option value="">The default camera</option>
            {cameras.map(({ deviceId, label }, i) => (
              <option key={deviceId} value={deviceId}>
                {label || `Camera ${i + 1}`}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Exposure">
          <select
            value={`${choice.exposureMs}`}
            onChange={({ currentTarget }) => onChoice({ ...choice, exposureMs: JSON.parse(currentTarget.value) })}
          >
            {EXPOSURES.map(({ ms, label }) => (
              <option key={label} value={`${ms}`}>
                {label}
              </option>
            ))}
          </select>
        </Field>
      </div>
      {settings && (
        <p class="muted">
          Its fastest mode is {settings.width} × {settings.height} at {Math.round(settings.frameRate ?? 0)} fps.
          {exposureMs ? ` The exposure is locked at 1/${Math.round(1000 / exposureMs)} s.` : ''}
        </p>
      )}
      {settings && exposureMs === null && choice.exposureMs !== null && (
        <Notice tone="warning">
          This camera will not lock its exposure from a browser. Light the board brightly, or lock it in the camera’s
          own app.
        </Notice>
      )}
    </>
  );
}
