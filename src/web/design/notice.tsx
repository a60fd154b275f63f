import { CircleCheck, Info, OctagonX, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import './notice.css';

const ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, problem: OctagonX };

export type Tone = keyof typeof ICONS;

/** A message whose tone shows in its icon's shape as well as its colour. */
export function Notice({ tone = 'info', children }: { tone?: Tone; children: ComponentChildren }) {
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={tone === 'problem' ? 'alert' : 'status'}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}

/** A notice for each of the texts that are given. */
export const Notices = ({ tone, of }: { tone: Tone; of: readonly (string | undefined)[] }) => (
  <>
    {of.map(
      (text) =>
        text && (
          <Notice key={text} tone={tone}>
            {text}
          </Notice>
        ),
    )}
  </>
);
