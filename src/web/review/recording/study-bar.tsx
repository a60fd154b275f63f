import { Pause, Play } from 'lucide-preact';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Notice } from '../../design/notice.tsx';
import { previewing, type Task } from '../correct/task.ts';
import type { Review } from '../use-review.ts';

const STAGES = { 'finding-field': 'Finding the field', ruling: 'Ruling plays', 'ruling-again': 'Ruling again' };

/** What the referee is doing with the video, and what stands in its way. */
export function StudyBar(props: {
  id: string;
  review: Review;
  onTable: () => void;
  onTask: (task: Task) => void;
  onChanged: () => Promise<unknown>;
}) {
  const { study, mode, recording, calibrated, plays, state, resultFlag } = props.review;
  const params = { id: props.id };
  const order = (again?: number[]) =>
    api('POST /api/games/:id/review/study', { params, body: { again } }).then(props.onChanged);
  const stop = () => api('DELETE /api/games/:id/review/study', { params }).then(props.onChanged);
  const misfits = plays.filter(({ misfit }) => misfit);
  const toRuleAgain = plays.slice(plays.indexOf(misfits[0]!)).filter(({ canRuleAgain }) => canRuleAgain);
  const isUnfinished = mode === 'recording' && recording && !recording.ruled && !recording.gone;
  if (study.stage !== 'idle')
    return (
      <div class="study" role="status">
        <span class="eyebrow">
          {STAGES[study.stage]} {study.done !== undefined && `${Math.floor(100 * study.done)}%`}
        </span>
        {study.done === undefined ? <progress key="waiting" /> : <progress value={study.done} />}
        <Button icon={Pause} label="Pause the referee" onClick={stop} />
      </div>
    );
  return (
    <>
      {study.failure && <Notice tone="problem">{study.failure}</Notice>}

      {resultFlag && (
        <div class="study" role="status">
          <p>{resultFlag}</p>
          <Button onClick={() => api('POST /api/games/:id/result/accept', { params }).then(props.onChanged)}>
            Accept the result
          </Button>
        </div>
      )}
      {recording?.ruled && !plays.some(({ frames }) => frames) && (
        <Notice>
          The referee found no play in this video. Check the measurements under Table, and the down under Start.
        </Notice>
      )}
      {recording?.ruled && plays.some(({ number }) => number) && state.next !== 'final' && (
        <div class="study">
          <p>The video is ruled to its end. The game counts in the standings once it is over.</p>
          <Button onClick={() => props.onTask(previewing({ kind: 'insert', events: [{ type: 'end', of: 'game' }] }))}>
            End the game
          </Button>
        </div>
      )}
      {isUnfinished && (
        <div class="study">
          <p>
            {calibrated ? 'The rest of the video has not been ruled.' : 'Plays can be ruled once the field is found.'}
          </p>
          {study.failure && !calibrated && (
            <Button tone="primary" onClick={props.onTable}>
              Give the corners
            </Button>
          )}
          <Button icon={Play} onClick={() => order()}>
            {study.failure ? 'Try again' : 'Resume ruling'}
          </Button>
        </div>
      )}
      {misfits.length > 0 && toRuleAgain.length > 0 && (
        <div class="study" role="status">
          <p>{misfits.length === 1 ? 'One play no longer fits' : `${misfits.length} plays no longer fit`} the game.</p>
          <Button onClick={() => order(toRuleAgain.map(({ id }) => id))}>Rule again from there</Button>
        </div>
      )}
    </>
  );
}
