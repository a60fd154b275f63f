import type { Grade, Reading } from '../../vision/rig/readings.ts';
import { Notice, type Tone } from '../design/notice.tsx';

const TONES: Readonly<Record<Grade, Tone>> = { good: 'good', fair: 'warning', poor: 'problem' };

/** They change every second, which a screen reader should not announce. */
export const Readings = ({ readings }: { readings: readonly Reading[] }) => (
  <div class="stack readings" aria-live="off">
    {readings.length === 0 && <p class="muted">Waiting for the camera.</p>}
    {readings.map(({ name, value, grade, advice }) => (
      <Notice key={name} tone={TONES[grade]}>
        <strong>
          {name} <span>{value}</span>
        </strong>
        <small>{advice}</small>
      </Notice>
    ))}
  </div>
);
