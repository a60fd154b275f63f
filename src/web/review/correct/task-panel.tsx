import { X } from 'lucide-preact';
import type { Correction } from '../../../game/correct/correction.ts';
import type { Play } from '../../../game/play.ts';
import { Button } from '../../design/button.tsx';
import type { Review } from '../use-review.ts';
import { Numbering } from './numbering.tsx';
import { PlayEntry } from './play-entry.tsx';
import { Preview } from './preview.tsx';
import type { Task } from './task.ts';

const TITLES = {
  previewing: 'Before it is saved',
  'tapping-carrier': 'Who has the ball?',
  numbering: 'Credit the players',
};

interface Props {
  /** The play in view. */
  readonly play?: Play;
  readonly onChanged: () => Promise<unknown>;
  readonly id: string;
  readonly review: Review;
  readonly task: Task;
  readonly onSaved: () => unknown;
  readonly onCancel: () => void;
}

export function TaskPanel({ id, review: { teams, revision }, play, task, onChanged, onSaved, onCancel }: Props) {
  const preview = (correction: Correction) => <Preview {...{ id, correction, revision, onSaved }} />;
  const title = task.is === 'entering' ? task.title : TITLES[task.is];
  return (
    <section class="task stack" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button
          tone="quiet"
          icon={X}
          label={task.is === 'numbering' ? 'Done' : 'Cancel'}
          shortcut="Escape"
          onClick={onCancel}
        />
      </header>
      {task.is === 'entering' && (
        <PlayEntry key={task} teams={teams} entering={task}>
          {preview}
        </PlayEntry>
      )}
      {task.is === 'numbering' && play && (
        <Numbering {...{ id, teams, play, onChanged }} figure={task.play === play.id ? task.figure : undefined} />
      )}
      {task.is === 'previewing' && preview(task.correction)}
      {task.is === 'tapping-carrier' && (
        <p>
          Tap the carrier’s base in the picture, where he stands at the line-up. The referee then rules the play again.
        </p>
      )}
    </section>
  );
}
