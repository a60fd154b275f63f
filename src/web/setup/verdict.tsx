import type { Outlook, Verdict } from '../../vision/rig/verdict.ts';
import { Notice, type Tone } from '../design/notice.tsx';

const OUTLOOKS: Readonly<Record<Outlook, { title: string; tone: Tone }>> = {
  call: { title: 'Will call', tone: 'good' },
  ask: { title: 'Will often ask, or be in doubt', tone: 'warning' },
  blind: { title: 'Cannot be relied on to see', tone: 'problem' },
  untested: { title: 'Not tested', tone: 'info' },
};

/** What this rig will call, ask about and miss. */
export const RigVerdict = ({ verdict: { findings, change } }: { verdict: Verdict }) => (
  <div class="stack readings" aria-live="off">
    {Object.entries(OUTLOOKS).map(([outlook, { title, tone }]) => {
      const found = findings.filter((finding) => finding.outlook === outlook);
      return (
        found.length > 0 && (
          <Notice key={outlook} tone={tone}>
            <strong>{title}</strong>
            {[...new Set(found.map(({ why }) => why))].map((why) => (
              <p key={why}>
                {' '}
                {found.flatMap((finding) => (finding.why === why ? finding.subject : [])).join(' · ')}{' '}
                <small>{why}</small>
              </p>
            ))}
          </Notice>
        )
      );
    })}
    {change && (
      <p>
        <b>What would help most.</b> {change}
      </p>
    )}
  </div>
);
