import { Ban, Pencil, Shirt } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { hasFlight } from '../../../evidence/reconstruction.ts';
import { partsOf } from '../../../game/cast.ts';
import { likelyEvents, secondsIn, withSeconds } from '../../../game/correct/steps.ts';
import { stateWithin } from '../../../game/entries.ts';
import { MAX_NOTE_LENGTH } from '../../../game/log-format.ts';
import type { Entry, Play } from '../../../game/play.ts';
import { maxBy } from '../../../maths/statistics.ts';
import { callAt } from '../../../review/overlays.ts';
import { decidingEntry, frameOfEntry } from '../../../review/play-list.ts';
import { describeState, type GameEvent } from '../../../rules/index.ts';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Field } from '../../design/fields.tsx';
import { Notice } from '../../design/notice.tsx';
import { FlightButton } from '../../flight/flight-view.tsx';
import { OverruleDialog } from '../../game/calls/overrule-dialog.tsx';
import type { Player } from '../../viewer/use-player.ts';
import { finishing, previewing, replacing, type Task } from '../correct/task.ts';
import type { Review, View } from '../use-review.ts';
import { EntryCard } from './entry-card.tsx';
import { Evidence } from './evidence.tsx';
import './calls.css';

interface Props {
  readonly id: string;
  readonly teams: Review['teams'];
  readonly view: View;
  readonly play: Play;
  readonly player: Player;
  readonly onMark: (entry: Entry) => void;
  readonly onTask: (task: Task) => void;
  readonly onChanged: () => Promise<unknown>;
}

/** The seconds that the board ran, and the like, are nothing to argue over. */
const isWorthShowing = ({ call, question, rulings, events, overruled }: Entry): boolean =>
  Boolean(call || question || overruled) ||
  (events.some(({ type }) => type !== 'board' && type !== 'wait') && (rulings.length > 0 || events.length > 0));

function entryAt(play: Play, frame: number | undefined): Entry | undefined {
  const call =
    frame === undefined
      ? undefined
      : callAt(
          play.entries.flatMap(({ call }) => call ?? []),
          frame,
        );
  const away = (entry: Entry): number => Math.abs((frameOfEntry(entry) ?? Infinity) - (frame ?? 0));
  const rivals = play.entries.filter((entry) => (entry.call ? entry.call === call : entry.question));
  return maxBy(rivals, (entry) => -away(entry)) ?? decidingEntry(play) ?? play.entries.findLast(isWorthShowing);
}

/** A play's calls with their evidence, and the ways to answer, overrule and complete them. */
export function Calls({ id, teams, view: { scene, reel }, play, player, onMark, onTask, onChanged }: Props) {
  const [changing, setChanging] = useState<Entry>();
  const [note, setNote] = useState('');
  const open = entryAt(play, player.shown?.index);
  const end = stateWithin(play);
  const isUnfinished = end.play !== null || !play.entries.some((entry) => isWorthShowing(entry) && !entry.setAside);

  const overrule = (entry: Entry, events: GameEvent[]): void =>
    onTask(previewing({ kind: 'overrule', entry: entry.id, events, note: note.trim() || undefined }));
  const accept = (entry: Entry) => () =>
    api('POST /api/games/:id/questions/accept', { params: { id }, body: { entries: [entry.id] } }).then(onChanged);

  const answer = (entry: Entry) => (answer: number) =>
    api('POST /api/games/:id/entries/:entry/answer', { params: { id, entry: entry.id }, body: { answer } }).then(
      onChanged,
    );

  function startOverrule(entry: Entry): void {
    setChanging(entry);
    setNote(entry.note ?? '');
  }

  return (
    <section class="calls stack" aria-label="Calls">
      {play.seam && (
        <Notice>
          <p>{play.seam.text}</p>
          <Button onClick={() => onTask(previewing({ kind: 'recount', play: play.id }))}>Count again from here</Button>
        </Notice>
      )}
      {play.misfit && <Notice tone="warning">{play.misfit}</Notice>}
      {play.entries.filter(isWorthShowing).map((entry) => (
        <EntryCard
          key={entry.id}
          entry={entry}
          isOpen={entry === open}
          onGoTo={reel && player.goTo}
          onAnswer={answer(entry)}
          onOverrule={() => startOverrule(entry)}
          onAccept={accept(entry)}
          onMark={reel && scene && (() => onMark(entry))}
        >
          {entry.call && scene && (
            <Evidence key={entry.call.seen} call={entry.call} scene={scene} shown={player.shown} />
          )}
          {entry.call && hasFlight(entry.call) && <FlightButton gameId={id} entry={entry.id} />}
        </EntryCard>
      ))}
      <div class="choice">
        {isUnfinished && play.number !== null && (
          <Button onClick={() => onTask(finishing(play))}>Enter what happened</Button>
        )}
        {play.number !== null && (
          <Button icon={Pencil} shortcut="p" onClick={() => onTask(replacing(play))}>
            Replace the play
          </Button>
        )}
        {partsOf(play).length > 0 && (
          <Button icon={Shirt} shortcut="j" onClick={() => onTask({ is: 'numbering' })}>
            Credit players
          </Button>
        )}
      </div>
      <p class="after">
        <span class="eyebrow">After the play</span> {describeState(play.after)}
      </p>
      {play.footage?.notes.map((text) => (
        <small key={text} class="muted">
          {text}
        </small>
      ))}
      {changing && (
        <OverruleDialog
          title="What should the call be?"
          teams={teams}
          before={stateWithin(play, changing.id)}
          events={likelyEvents(changing)}
          seenAt={changing.call?.at?.x}
          onChoose={(event) => overrule(changing, withSeconds([event], secondsIn(changing.events)))}
          onClose={() => setChanging(undefined)}
        >
          <Field label="Note (optional)">
            <input
              type="text"
              maxLength={MAX_NOTE_LENGTH}
              value={note}
              placeholder="What you saw"
              onInput={(event) => setNote(event.currentTarget.value)}
            />
          </Field>
          <Button icon={Ban} onClick={() => overrule(changing, [])}>
            It never happened
          </Button>
        </OverruleDialog>
      )}
    </section>
  );
}
