import { Crosshair, Pencil, Plus, RefreshCw, Scissors, SlidersHorizontal, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { secondsIn } from '../../../game/correct/steps.ts';
import type { Play } from '../../../game/play.ts';
import { endings } from '../../../rules/choices/endings.ts';
import type { GameEvent } from '../../../rules/index.ts';
import { betweenPlays } from '../../../rules/sequence.ts';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Notice } from '../../design/notice.tsx';
import { ScoreboardDialog } from '../../game/entry/scoreboard-dialog.tsx';
import type { ReelView, Review } from '../use-review.ts';
import { MissedPlay } from './missed-play.tsx';
import { SecondsField } from './play-entry.tsx';
import { adding, previewing, replacing, type Task } from './task.ts';

interface Props {
  readonly id: string;
  readonly review: Review;
  readonly play?: Play;
  readonly reel?: ReelView;
  readonly frame?: number;
  readonly onTask: (task: Task) => void;
  /** With the play to show next. */
  readonly onChanged: (play?: number) => Promise<unknown>;
  readonly onClose: () => void;
}

interface PlayProps extends Pick<Props, 'id' | 'onTask'> {
  readonly play: Play;
  readonly frame: number;
  readonly onDone: (play?: number) => unknown;
}

function ByHand({ play, onTask }: Pick<PlayProps, 'play' | 'onTask'>) {
  const ran = secondsIn(play.entries.flatMap(({ events, setAside }) => (setAside ? [] : events)));
  const [seconds, setSeconds] = useState(ran);
  return (
    <>
      <div class="choice">
        {play.number !== null && (
          <Button icon={Pencil} onClick={() => onTask(replacing(play))}>
            Replace it
          </Button>
        )}
        <Button icon={Plus} onClick={() => onTask(adding(play.seam?.led ?? play.before, play.id))}>
          Add a play before it
        </Button>
        <Button tone="danger" icon={Trash2} onClick={() => onTask(previewing({ kind: 'remove', play: play.id }))}>
          Remove it
        </Button>
      </div>
      {play.number !== null && play.before.settings.timing === 'timed' && (
        <div class="columns" style="--column: 10rem; align-items: end">
          <SecondsField seconds={ran} onChange={setSeconds} />
          <Button
            disabled={seconds === ran}
            onClick={() => onTask(previewing({ kind: 'seconds', play: play.id, seconds }))}
          >
            Change its seconds
          </Button>
        </div>
      )}
    </>
  );
}

function ByCamera({ id, play, frame, onTask, onDone }: PlayProps) {
  const params = { id, play: play.id };
  const { from, to } = play.footage!;
  const split = () =>
    api('POST /api/games/:id/review/plays/:play/split', { params, body: { frame } }).then((made) => onDone(made.play));
  const ruleAgain = () =>
    api('POST /api/games/:id/review/study', { params, body: { again: [play.id] } }).then(() => onDone());
  return (
    <>
      <div class="choice">
        <Button icon={Crosshair} onClick={() => onTask({ is: 'tapping-carrier', play: play.id })}>
          Tap its carrier
        </Button>
        <Button icon={RefreshCw} onClick={ruleAgain}>
          Have the referee rule it again
        </Button>
        <Button icon={Scissors} disabled={frame <= from.frame || frame >= to.frame} onClick={split}>
          Split it at frame {frame}
        </Button>
      </div>
      {play.entries.some(({ by }) => by === 'person') && (
        <Notice tone="warning">
          A new ruling takes the place of what a person entered here. The note is kept, and undo brings the rest back.
        </Notice>
      )}
    </>
  );
}

/** Every change to the play in view, and to what follows it. Each is one step of undo. */
export function EditDialog({ id, review, play, reel, frame = 0, onChanged, onClose, ...props }: Props) {
  const [isSetting, setSetting] = useState(false);
  const { plays, teams } = review;
  const after = betweenPlays(play?.after ?? review.state);
  const before = play && plays[plays.findIndex((each) => each.id === play.id) + 1]?.id;
  const onDone = (show?: number) => onChanged(show).then(onClose);
  const insert = (event: GameEvent): void => onTask(previewing({ kind: 'insert', before, events: [event] }));
  function onTask(task: Task): void {
    props.onTask(task);
    onClose();
  }

  if (isSetting) return <ScoreboardDialog {...{ teams, onClose }} state={after} onSet={insert} />;
  return (
    <Dialog title="Edit the plays" onClose={onClose}>
      {play && <h3 class="eyebrow">{play.number === null ? 'Between plays' : `Play ${play.number}`}</h3>}
      {play && <ByHand {...{ play, onTask }} />}
      {play?.footage && reel && review.calibrated && <ByCamera {...{ id, play, frame, onTask, onDone }} />}
      <h3 class="eyebrow">{play ? 'After it' : 'After the last play'}</h3>
      <div class="choice">
        <Button icon={Plus} disabled={after.next === 'final'} onClick={() => onTask(adding(after, before))}>
          Add a play
        </Button>
        <Button icon={SlidersHorizontal} onClick={() => setSetting(true)}>
          Set the scoreboard
        </Button>
      </div>
      <div class="choice">
        {endings(after).map(({ id, label, event }) => (
          <Button key={id} onClick={() => insert(event)}>
            {label}
          </Button>
        ))}
      </div>
      {reel && reel.clipOf === undefined && <MissedPlay {...{ id, plays, reel, frame }} onAdded={onDone} />}
    </Dialog>
  );
}
