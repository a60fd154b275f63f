import { Plus, RefreshCw, Scissors, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Field } from '../../design/fields.tsx';
import type { Listed, ReelView } from '../use-review.ts';

/** A play, with its line-up, seldom takes longer. */
const NEW_PLAY_SECONDS = 10;

interface Props {
  readonly id: string;
  readonly plays: readonly Listed[];
  readonly play?: Listed;
  readonly reel?: ReelView;
  readonly frame?: number;
  /** With the play to show next. */
  readonly onChanged: (play?: number) => Promise<unknown>;
  readonly onClose: () => void;
}

/** Adding, splitting and removing plays. Each is one step of undo. */
export function EditDialog({ id, plays, play, reel, frame = 0, onChanged, onClose }: Props) {
  const nextStart = plays.find(({ frames }) => frames && frames.from > frame)?.frames?.from ?? Infinity;
  const [to, setTo] = useState(
    reel ? Math.min(reel.last, nextStart - 1, frame + Math.round(NEW_PLAY_SECONDS * reel.fps)) : 0,
  );
  const params = { id, play: play?.id ?? 0 };
  const ruleAgain = (...again: number[]) => api('POST /api/games/:id/review/study', { params, body: { again } });
  const finish = (show?: number) => onChanged(show).then(onClose);
  const canSplit = play?.frames && frame > play.frames.from && frame < play.frames.to;

  async function add(): Promise<void> {
    const added = await api('POST /api/games/:id/review/plays', { params, body: { from: frame, to } });
    await finish(added.play);
  }

  return (
    <Dialog title="Edit the plays" onClose={onClose}>
      {play && (
        <>
          <h3 class="eyebrow">{play.number === null ? play.result : `Play ${play.number}`}</h3>
          <Button
            icon={Scissors}
            disabled={!canSplit}
            onClick={() =>
              api('POST /api/games/:id/review/plays/:play/split', { params, body: { frame } }).then((made) =>
                finish(made.play),
              )
            }
          >
            Split it at frame {frame}
          </Button>
          <Button
            icon={RefreshCw}
            disabled={!play.frames || !reel}
            onClick={() => ruleAgain(play.id).then(() => finish())}
          >
            Have the referee rule it again
          </Button>
          <Button
            tone="danger"
            icon={Trash2}
            onClick={() => api('DELETE /api/games/:id/review/plays/:play', { params }).then(() => finish())}
          >
            Remove it
          </Button>
        </>
      )}
      {reel && reel.clipOf === undefined && (
        <>
          <h3 class="eyebrow">A play that was missed</h3>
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
          <Button icon={Plus} disabled={!(to > frame)} onClick={add}>
            Add the play
          </Button>
        </>
      )}
    </Dialog>
  );
}
