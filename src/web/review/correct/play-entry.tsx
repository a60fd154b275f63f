import { Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Correction } from '../../../game/correct/correction.ts';
import { withSeconds } from '../../../game/correct/steps.ts';
import { isAction, isInterlude } from '../../../game/event-kinds.ts';
import { MAX_NOTE_LENGTH } from '../../../game/log-format.ts';
import { type Accepted, applyAll, type Choice, choices, describeState, type GameEvent } from '../../../rules/index.ts';
import { Button } from '../../design/button.tsx';
import { Field } from '../../design/fields.tsx';
import type { TeamLooks } from '../../design/team-colours.ts';
import { Blanks } from '../../game/entry/blanks.tsx';
import { GROUPS } from '../../game/entry/choice-dialog.tsx';
import type { Entering } from './task.ts';

/** The seconds have a field of their own, and a foul on the play before is a correction to that play. */
const isOffered = ({ event, id }: Choice): boolean =>
  event.type !== 'board' && event.type !== 'wait' && !id.endsWith('-last');

interface Props {
  readonly teams: TeamLooks;
  readonly entering: Entering;
  /** What to show once a whole play has been told. */
  readonly children: (correction: Correction) => ComponentChildren;
}

/** Offers whatever the rules allow, one step after another, until the play is over. */
export function PlayEntry({ teams, entering, children }: Props) {
  const [events, setEvents] = useState<GameEvent[]>([]);
  const [picked, setPicked] = useState<Choice>();
  const [seconds, setSeconds] = useState(entering.seconds);
  const [note, setNote] = useState('');
  const { state, rulings } = applyAll(entering.start, events) as Accepted;
  const isOver =
    !state.play && (events.some(isAction) || isInterlude(events) || (entering.start.play && events.length > 0));
  const offered = choices(state).filter(isOffered);
  const isTimed = state.settings.timing === 'timed' && !isInterlude(events);

  function tell(...more: GameEvent[]): void {
    setEvents([...events, ...more]);
    setPicked(undefined);
  }
  const back = (): void => (picked ? setPicked(undefined) : setEvents(events.slice(0, -1)));

  return (
    <>
      <p class="muted">
        {[describeState(entering.start), ...(isOver ? [] : rulings.map(({ text }) => text))].join(' · ')}
      </p>
      {picked && <Blanks key={events.length} {...{ teams, state }} choice={picked} onDone={tell} />}
      {!picked &&
        !isOver &&
        [...new Set(offered.map(({ group }) => group))]
          .sort((a, b) => Number(b === 'declare') - Number(a === 'declare'))
          .map((group) => (
            <section key={group} aria-label={GROUPS[group]}>
              <h3 class="eyebrow">{GROUPS[group]}</h3>
              <div class="choice">
                {offered.map(
                  (choice) =>
                    choice.group === group && (
                      <Button
                        key={choice.id}
                        onClick={() => (choice.blanks.length > 0 ? setPicked(choice) : tell(choice.event))}
                      >
                        {choice.label}
                      </Button>
                    ),
                )}
              </div>
            </section>
          ))}
      {isOver && (
        <div class="columns" style="--column: 7rem">
          {isTimed && <SecondsField seconds={seconds} onChange={setSeconds} />}
          <Field label="Note (optional)">
            <input maxLength={MAX_NOTE_LENGTH} value={note} onInput={(event) => setNote(event.currentTarget.value)} />
          </Field>
        </div>
      )}
      {isOver && children(entering.correctionOf(withSeconds(events, isTimed ? seconds : 0), note.trim() || undefined))}
      {(picked || events.length > 0) && (
        <Button tone="quiet" icon={Undo2} onClick={back}>
          Back a step
        </Button>
      )}
    </>
  );
}

export const SecondsField = ({ seconds, onChange }: { seconds: number; onChange: (seconds: number) => void }) => (
  <Field label="Board seconds">
    <input
      type="number"
      min={0}
      max={3600}
      step="any"
      defaultValue={Math.round(seconds * 10) / 10}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber || 0)}
    />
  </Field>
);
