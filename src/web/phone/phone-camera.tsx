import { LinkStatus } from './link-status.tsx';
import { PairingCodes } from './pairing.tsx';
import { usePhones } from './use-phones.ts';

/** On the laptop: the code that makes a phone the camera, and then the quality of its link. */
export function PhoneCamera() {
  const { listening, camera } = usePhones().value ?? {};
  if (camera) return <LinkStatus quality={camera} />;
  return listening ? <PairingCodes listening={listening} path="/camera" /> : null;
}
