import { Pause, Play } from 'lucide-preact';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Notice } from '../../design/notice.tsx';
import type { Review } from '../use-review.ts';

const STAGES = { 'finding-field': 'Finding the field', ruling: 'Ruling plays', 'ruling-again': 'Ruling again' };

/** What the referee is doing with the video, and what stands in its way. */
export function StudyBar(props: {
  id: string;
  review: Review;
  onTable: () => void;
  onChanged: () => Promise<unknown>;
}) {
  const { study, mode, recording, calibrated, plays } = props.review;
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
