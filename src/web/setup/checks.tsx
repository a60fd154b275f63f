import type { TestThrow } from '../../server/setup/test-throws.ts';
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

const OUTCOMES: Readonly<Record<TestThrow['outcome'], string>> = {
  hit: 'Called',
  'hit-only': 'Catch only',
  miss: 'Missed',
  doubt: 'Doubt',
};
const THROWS_SHOWN = 4;
/** With more than a quarter of them doubts, players would soon stop trusting the call. */
const ENOUGH = 0.75;

/** What the test throws say this rig can and cannot call. */
export function ThrowResults({ throws }: { throws: readonly TestThrow[] }) {
  const count = (...outcomes: TestThrow['outcome'][]): number =>
    throws.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const tries = throws.length - count('miss');
  const verdict = (call: string, called: number, advice: string) => (
    <Notice tone={called >= ENOUGH * tries ? 'good' : 'warning'}>
      <strong>
        {call} <span>{`${called} of ${tries}`}</span>
      </strong>
      <small>
        {called >= ENOUGH * tries ? 'This rig can call these.' : `Many will be doubts, and so incomplete. ${advice}`}
      </small>
    </Notice>
  );
  return (
    <div class="stack readings">
      {tries > 0 && verdict('Catches', count('hit', 'hit-only'), 'More frames a second and more light help most.')}
      {tries > 0 &&
        verdict(
          'Interceptions',
          count('hit'),
          'One lamp off to the side gives the ball a shadow, which tells its height.',
        )}
      <ol reversed start={throws.length}>
        {throws
          .slice(-THROWS_SHOWN)
          .reverse()
          .map(({ outcome, seen, frames }, i) => (
            <li key={throws.length - i}>
              <span class="tag">{OUTCOMES[outcome]}</span> {seen}. <span class="muted">Seen in {frames} frames.</span>
            </li>
          ))}
      </ol>
    </div>
  );
}
