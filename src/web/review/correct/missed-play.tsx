import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Field } from '../../design/fields.tsx';
import { Notice } from '../../design/notice.tsx';
import type { Listed, ReelView } from '../use-review.ts';

/** A play, with its line-up, seldom takes longer. */
const NEW_PLAY_SECONDS = 10;

interface Props {
  readonly id: string;
  readonly plays: readonly Listed[];
  readonly reel: ReelView;
  readonly frame: number;
  readonly onAdded: (play: number) => unknown;
}

/** Has the referee rule on a stretch of the recording in which it found no play. */
export function MissedPlay({ id, plays, reel, frame, onAdded }: Props) {
  const nextStart = plays.find(({ frames }) => frames && frames.from > frame)?.frames?.from ?? Infinity;
  const [to, setTo] = useState(Math.min(reel.last, nextStart - 1, frame + Math.round(NEW_PLAY_SECONDS * reel.fps)));
  const shared = plays.find(({ frames }) => frames && frames.from < to && frames.to > frame);
  const add = () =>
    api('POST /api/games/:id/review/plays', { params: { id }, body: { from: frame, to } }).then(({ play }) =>
      onAdded(play),
    );
  return (
    <details>
      <summary>A play that the referee missed</summary>
      <div class="stack">
        <Field
          label={`From frame ${frame} to frame`}
          hint="Start where the teams stand lined up. The referee then rules on it."
        >
          <input
            type="number"
            min={frame + 1}
            max={reel.last}
            value={Number.isNaN(to) ? '' : to}
            onInput={(event) => setTo(event.currentTarget.valueAsNumber)}
          />
        </Field>
        {shared && (
          <Notice tone="warning">
            Play {shared.number} already covers some of these frames, so what happened in them would count twice.
          </Notice>
        )}
        <Button icon={Plus} disabled={!(to > frame)} onClick={add}>
          {shared ? 'Add it all the same' : 'Add the play'}
        </Button>
      </div>
    </details>
  );
}
