import { BarChart3, Flag, Keyboard, Pencil, Redo2, Scan, Share2, Undo2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Pixel } from '../../calibration/units.ts';
import { figureAt, type Overlay } from '../../review/overlays.ts';
import type { Filter } from '../../review/play-list.ts';
import { api } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { useTitle, Wordmark } from '../design/page.tsx';
import { ScoreBug } from '../design/score-bug.tsx';
import { toast } from '../design/toasts.tsx';
import { useKeys } from '../keys.ts';
import { Calls } from './calls/calls.tsx';
import { MarkingPanel, useMarking } from './calls/marking.tsx';
import { EditDialog } from './correct/edit-dialog.tsx';
import type { Task } from './correct/task.ts';
import { TaskPanel } from './correct/task-panel.tsx';
import { KeysDialog } from './keys-dialog.tsx';
import { usePosition } from './picture/use-position.ts';
import { Viewer } from './picture/viewer.tsx';
import { filtered, PlayList } from './plays/play-list.tsx';
import { Questions } from './plays/questions.tsx';
import { StartDialog } from './recording/start-dialog.tsx';
import { StudyBar } from './recording/study-bar.tsx';
import { TableDialog } from './recording/table-dialog.tsx';
import { measurementsOf } from './recording/table-fields.tsx';
import { ShareDialog } from './share-dialog.tsx';
import type { Listed, Review } from './use-review.ts';
import './desk.css';

interface Props {
  readonly id: string;
  readonly review: Review;
  /** Why the server cannot be reached just now. */
  readonly error?: string;
  readonly refresh: () => Promise<Review | undefined>;
}

/** The replay desk: the plays, the picture and the calls, side by side. */
export function Desk({ id, review, error, refresh: onChanged }: Props) {
  const { teams, plays, revision, recording, mode, study } = review;
  const { play, view, player, pick, error: unshown } = usePosition(id, review);
  const [filters, setFilters] = useState<Filter[]>([]);
  const [overlays, setOverlays] = useState<Overlay[]>(['track', 'bases']);
  const [dialog, setDialog] = useState<'start' | 'table' | 'edit' | 'share' | 'keys'>();
  const [marking, mark] = useMarking(view?.scene);
  const [task, setTask] = useState<Task>();
  useEffect(() => mark(), [play?.id]);
  useTitle(`Review: ${teams.home.name} v ${teams.away.name}`);

  function turnTo(step: -1 | 1): void {
    const candidates = filtered(plays, filters).filter(({ number }) => number !== null);
    const here = play ? plays.indexOf(play) : step > 0 ? -1 : plays.length;
    const ahead = candidates.filter((each) => step * (plays.indexOf(each) - here) > 0);
    const next = ahead.at(step > 0 ? 0 : -1);
    if (next) show(next);
  }

  async function judgeMarks(): Promise<void> {
    const { entry, marks } = marking!;
    const { seen } = await api('POST /api/games/:id/review/entries/:entry/marks', {
      params: { id, entry },
      body: { marks: [...marks] },
    });
    await onChanged();
    mark();
    toast(`Judged again: ${seen}.`);
  }

  async function onEdited(show?: number): Promise<void> {
    const made = (await onChanged())?.plays.find((each) => each.id === show);
    if (made) pick(made);
  }

  function startTask(next: Task): void {
    setTask(next);
    if (next.is === 'tapping-carrier') player.goTo(play!.frames!.from);
  }

  async function tap(pixel: Pixel): Promise<void> {
    if (task?.is === 'numbering')
      return setTask({
        ...task,
        play: view?.play?.id,
        figure: view?.scene && figureAt(view.scene, player.shown?.index ?? 0, pixel),
      });
    if (task?.is !== 'tapping-carrier') return;
    setTask(undefined);
    await api('POST /api/games/:id/review/plays/:play/carrier', { params: { id, play: task.play }, body: { pixel } });
    await onChanged();
  }

  function show(listed: Listed, frame?: number): void {
    setTask(undefined);
    pick(listed, frame);
  }

  const undo = () => api('POST /api/games/:id/undo', { params: { id }, body: { revision } }).then(onChanged);
  const redo = () => api('POST /api/games/:id/redo', { params: { id }, body: { revision } }).then(onChanged);
  useKeys({ PageUp: () => turnTo(-1), PageDown: () => turnTo(1), '?': () => setDialog('keys') });
  useKeys({ 'Ctrl+z': undo, 'Ctrl+y': redo }, { once: true });
  const shared = { id, onChanged, onClose: () => setDialog(undefined) };
  const [reel, frame] = [view?.reel, player.shown?.index];
  const hasVideo = recording !== undefined || plays.some(({ frames }) => frames);
  const noVideo = recording?.loss ? `${recording.loss} The calls are still here.` : 'There is no video of this play.';

  return (
    <div class={hasVideo ? 'desk' : 'desk no-video'}>
      <header>
        <Wordmark />
        <h1>Review</h1>
        <ScoreBug teams={teams} state={review.state} isProvisional={review.isProvisional} />
        <nav aria-label="Game">
          <Button tone="quiet" icon={Undo2} label="Undo (Ctrl+Z)" disabled={!review.canUndo} onClick={undo} />
          <Button tone="quiet" icon={Redo2} label="Redo (Ctrl+Y)" disabled={!review.canRedo} onClick={redo} />
          <Button tone="quiet" icon={Keyboard} label="Keys (?)" onClick={() => setDialog('keys')} />
          <Button tone="quiet" icon={BarChart3} label="Box score and report" href={`/games/${id}/record`} />
          {mode !== 'recording' && <Button href={`/games/${id}`}>Game</Button>}
          <Button icon={Share2} onClick={() => setDialog('share')}>
            Share
          </Button>
        </nav>
      </header>
      <main>
        {(error ?? unshown) && <Notice tone="problem">{error ?? unshown}</Notice>}
        <StudyBar {...{ id, review, onChanged }} onTable={() => setDialog('table')} onTask={startTask} />
        {view && reel ? (
          <Viewer
            {...{ id, view, reel, plays, player, overlays, marking }}
            ringed={task?.is === 'numbering' && task.play === view.play?.id ? task.figure : undefined}
            onOverlays={setOverlays}
            onPlay={turnTo}
            onTap={task?.is === 'tapping-carrier' || task?.is === 'numbering' ? tap : undefined}
          />
        ) : (
          hasVideo && <p class="no-picture eyebrow">{view ? noVideo : unshown ? '' : 'Reading the video'}</p>
        )}
      </main>
      <aside class="verdict" aria-label="The play">
        {play?.number && !task && (
          <h2>
            Play {play.number} <small>{play.situation}</small>
          </h2>
        )}
        {task ? (
          <TaskPanel
            {...{ id, review, task, onChanged }}
            play={view?.play}
            onSaved={() => onChanged().then(() => setTask(undefined))}
            onCancel={() => setTask(undefined)}
          />
        ) : marking ? (
          <MarkingPanel marking={marking} onGoTo={player.goTo} onJudge={judgeMarks} onCancel={() => mark()} />
        ) : view?.play ? (
          <Calls {...{ id, teams, view, player, onChanged }} play={view.play} onMark={mark} onTask={startTask} />
        ) : (
          <p class="muted">
            {plays.length > 0 ? 'Pick a play to see its calls.' : 'A play’s calls will be explained here.'}
          </p>
        )}
      </aside>
      <aside class="plays" aria-label="The game">
        <Questions
          {...{ id, onChanged }}
          questions={review.questions}
          onShow={({ playId, frame }) => show(plays.find((each) => each.id === playId)!, frame)}
        />
        <PlayList {...{ plays, filters }} current={play?.id} onFilters={setFilters} onPick={show} />
        {study.warnings.length > 0 && (
          <details class="remarks">
            <summary>Remarks on the video: {study.warnings.length}</summary>
            {study.warnings.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </details>
        )}
        <div class="choice">
          {mode === 'recording' && (
            <Button icon={Flag} onClick={() => setDialog('start')}>
              Start
            </Button>
          )}
          {mode === 'recording' && (
            <Button icon={Scan} disabled={!reel} onClick={() => setDialog('table')}>
              Table
            </Button>
          )}
          <Button icon={Pencil} shortcut="e" onClick={() => setDialog('edit')}>
            Edit
          </Button>
        </div>
      </aside>
      {dialog === 'keys' && <KeysDialog {...shared} />}
      {dialog === 'start' && <StartDialog {...shared} review={review} />}
      {dialog === 'table' && reel && (
        <TableDialog
          {...shared}
          size={reel}
          frame={frame ?? 0}
          inUse={view?.scene && measurementsOf(view.scene)}
          needsCorners={!review.calibrated && study.failure !== undefined}
        />
      )}
      {dialog === 'edit' && (
        <EditDialog
          {...shared}
          {...{ review, reel, frame }}
          play={view?.play}
          onTask={startTask}
          onChanged={onEdited}
        />
      )}
      {dialog === 'share' && <ShareDialog {...shared} {...{ play, frame, overlays }} />}
    </div>
  );
}
