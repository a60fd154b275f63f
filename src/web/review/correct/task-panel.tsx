import { X } from 'lucide-preact';
import type { Correction } from '../../../game/correct/correction.ts';
import { Button } from '../../design/button.tsx';
import type { Review } from '../use-review.ts';
import { Preview } from './preview.tsx';
import type { Task } from './task.ts';
import { Teller } from './teller.tsx';

interface Props {
  readonly id: string;
  readonly review: Review;
  readonly task: Task;
  readonly onSaved: () => unknown;
  readonly onCancel: () => void;
}

export function TaskPanel({ id, review: { teams, revision }, task, onSaved, onCancel }: Props) {
  const preview = (correction: Correction) => <Preview {...{ id, correction, revision, onSaved }} />;
  const title =
    task.is === 'telling' ? task.title : task.is === 'previewing' ? 'Before it is saved' : 'Who has the ball?';
  return (
    <section class="task stack" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button tone="quiet" icon={X} label="Cancel" shortcut="Escape" onClick={onCancel} />
      </header>
      {task.is === 'telling' && (
        <Teller key={task} teams={teams} telling={task}>
          {preview}
        </Teller>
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
