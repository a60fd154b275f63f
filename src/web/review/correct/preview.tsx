import { Check } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Correction } from '../../../game/correct/correction.ts';
import type { Later } from '../../../game/correct/later-plays.ts';
import type { Difference } from '../../../game/correct/preview.ts';
import { isInterlude } from '../../../game/event-kinds.ts';
import { api, type Reply } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Choice } from '../../design/fields.tsx';
import { Notice, Notices } from '../../design/notice.tsx';
import './correct.css';

type Previews = Reply<'POST /api/games/:id/corrections/preview'>;

const LATER = [
  { value: 'stand', label: 'Stand as played' },
  { value: 'recount', label: 'Are counted again' },
] as const;

/** Setting the scoreboard or ending a period is meant to move what follows. Any other correction is not. */
function usualFor(correction: Correction, { recount }: Previews): Later {
  const isTables = correction.kind === 'insert' && isInterlude(correction.events);
  return correction.kind === 'recount' || (isTables && recount.warnings.length === 0) ? 'recount' : 'stand';
}

const Differences = ({ of }: { of: readonly Difference[] }) => (
  <dl class="differences">
    {of.map(({ of, was, now }) => (
      <div key={of}>
        <dt class="eyebrow">{of}</dt>
        <dd>
          {was === now ? `${now} (no change)` : was !== undefined && <del>{was}</del>}{' '}
          {was !== now && now !== undefined && <ins>{now}</ins>}
        </dd>
      </div>
    ))}
  </dl>
);

interface Props {
  readonly id: string;
  readonly correction: Correction;
  /** The preview is made again whenever this changes. */
  readonly revision: number;
  readonly onSaved: () => unknown;
}

/** What a correction would change, with the button that saves it. */
export function Preview({ id, correction, revision, onSaved }: Props) {
  const [{ previews, error }, setLoaded] = useState<{ previews?: Previews; error?: string }>({});
  const [chosen, setChosen] = useState<Later>();
  useEffect(() => {
    let isCurrent = true;
    api('POST /api/games/:id/corrections/preview', { params: { id }, body: { correction } }).then(
      (previews) => isCurrent && setLoaded({ previews }),
      ({ message }: Error) => isCurrent && setLoaded({ error: message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [JSON.stringify(correction), revision]);
  if (!previews) return error ? <Notice tone="problem">{error}</Notice> : <progress aria-label="Working it out" />;

  const later = chosen ?? usualFor(correction, previews);
  const preview = previews[later];
  const isChoice = JSON.stringify(previews.stand) !== JSON.stringify(previews.recount);
  const save = () =>
    api('POST /api/games/:id/corrections', { params: { id }, body: { correction, later } }).then(onSaved);
  return (
    <section class="preview stack" aria-label="What it changes">
      <Differences of={[...preview.corrected, ...preview.game]} />
      {isChoice && <Choice label="Later plays" options={LATER} value={later} onChange={setChosen} />}
      {preview.later.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <Notices tone="warning" of={preview.warnings} />
      <Button tone="primary" icon={Check} shortcut="Enter" onClick={save}>
        Save the correction
      </Button>
      {preview.statistics.length > 0 && <h3 class="eyebrow">Statistics</h3>}
      <Differences of={preview.statistics} />
    </section>
  );
}
