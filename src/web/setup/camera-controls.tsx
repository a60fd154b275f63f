import { Smartphone, Webcam } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api.ts';
import type { CaptureState } from '../capture/capture.ts';
import type { CameraChoice } from '../capture/choice.ts';
import { listCameras } from '../capture/device.ts';
import { ExposureField } from '../capture/exposure-field.tsx';
import { readsEveryFrame } from '../capture/frames.ts';
import { Button } from '../design/button.tsx';
import { Field } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';
import { PhoneCamera } from '../phone/phone-camera.tsx';

interface Props {
  readonly choice: CameraChoice;
  readonly capture: CaptureState;
  readonly onChoice: (choice: CameraChoice) => void;
}

export function CameraControls(props: Props) {
  const { choice, onChoice } = props;
  if (!choice.isPhone)
    return (
      <>
        <OwnCamera {...props} />
        <Button icon={Smartphone} onClick={() => onChoice({ ...choice, isPhone: true })}>
          Use a phone as the camera
        </Button>
      </>
    );
  function leavePhone(): Promise<unknown> {
    onChoice({ ...choice, isPhone: false });
    return api('DELETE /api/phones');
  }
  return (
    <>
      <PhoneCamera />
      <Button icon={Webcam} onClick={leavePhone}>
        Use this computer’s camera
      </Button>
    </>
  );
}

function OwnCamera({ choice, capture: { stream, exposureMs }, onChoice }: Props) {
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
        <ExposureField
          stream={stream}
          ms={choice.exposureMs}
          onChange={(ms) => onChoice({ ...choice, exposureMs: ms })}
        />
      </div>
      {settings && (
        <p class="muted">
          Its fastest mode is {settings.width} × {settings.height} at {Math.round(settings.frameRate ?? 0)} fps.
          {exposureMs ? ` The exposure is locked at 1/${Math.round(1000 / exposureMs)} s.` : ''}
        </p>
      )}
      {settings && !readsEveryFrame() && (
        <Notice tone="warning">
          This browser passes on frames only as it shows them, so their timing is rougher and the window must stay in
          view. Chrome and Edge give every frame.
        </Notice>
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
