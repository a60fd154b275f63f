import { useState } from 'preact/hooks';
import { stateWithin } from '../../../game/entries.ts';
import type { Entry, Play } from '../../../game/play.ts';
import { maxBy } from '../../../maths/statistics.ts';
import { callAt } from '../../../review/overlays.ts';
import { decidingEntry, frameOfEntry } from '../../../review/play-list.ts';
import { choices, describeState, type GameEvent } from '../../../rules/index.ts';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Field } from '../../design/fields.tsx';
import { Notice } from '../../design/notice.tsx';
import { OverruleDialog } from '../../game/calls/overrule-dialog.tsx';
import { ChoiceDialog } from '../../game/entry/choice-dialog.tsx';
import type { Player } from '../../viewer/use-player.ts';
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
  readonly onChanged: () => Promise<unknown>;
}

/** The seconds that the board ran, and the like, are nothing to argue over. */
const isTelling = ({ call, question, rulings, events, overruled }: Entry): boolean =>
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
  return maxBy(rivals, (entry) => -away(entry)) ?? decidingEntry(play) ?? play.entries.findLast(isTelling);
}

/** A play's calls with their evidence, and the ways to answer, overrule and complete them. */
export function Calls({ id, teams, view: { scene, reel }, play, player, onMark, onChanged }: Props) {
  const [changing, setChanging] = useState<Entry | 'new'>();
  const [note, setNote] = useState('');
  const open = entryAt(play, player.shown?.index);
  const end = stateWithin(play);
  const isUnfinished = end.play !== null || !play.entries.some((entry) => isTelling(entry) && !entry.setAside);

  async function change(event: GameEvent): Promise<void> {
    const body = { events: [event], note: note.trim() || undefined };
    if (changing === 'new')
      await api('POST /api/games/:id/review/plays/:play/entries', { params: { id, play: play.id }, body });
    else await api('POST /api/games/:id/entries/:entry/overrule', { params: { id, entry: changing!.id }, body });
    await onChanged();
  }

  const answer = (entry: Entry) => (answer: number) =>
    api('POST /api/games/:id/entries/:entry/answer', { params: { id, entry: entry.id }, body: { answer } }).then(
      onChanged,
    );

  const dialog = {
    teams,
    onChoose: change,
    onClose() {
      setChanging(undefined);
      setNote('');
    },
    children: (
      <Field label="Note (optional)">
        <input
          type="text"
          value={note}
          placeholder="What you saw"
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </Field>
    ),
  };
  return (
    <section class="calls stack" aria-label="Calls">
      {play.misfit && <Notice tone="warning">{play.misfit}</Notice>}
      {play.entries.filter(isTelling).map((entry) => (
        <EntryCard
          key={entry.id}
          entry={entry}
          isOpen={entry === open}
          onGoTo={reel && player.goTo}
          onAnswer={answer(entry)}
          onOverrule={() => setChanging(entry)}
          onMark={reel && scene && (() => onMark(entry))}
        >
          {entry.call && scene && (
            <Evidence key={entry.call.seen} call={entry.call} scene={scene} shown={player.shown} />
          )}
        </EntryCard>
      ))}
      {isUnfinished && <Button onClick={() => setChanging('new')}>Enter what happened</Button>}
      <p class="after">
        <span class="eyebrow">After the play</span> {describeState(play.after)}
      </p>
      {play.footage?.notes.map((text) => (
        <small key={text} class="muted">
          {text}
        </small>
      ))}
      {changing === 'new' && <ChoiceDialog {...dialog} title="What happened?" state={end} choices={choices(end)} />}
      {changing && changing !== 'new' && (
        <OverruleDialog
          {...dialog}
          title="What should the call be?"
          before={stateWithin(play, changing.id)}
          events={changing.events.length > 0 ? changing.events : (changing.question?.answers[0]?.events ?? [])}
          seenAt={changing.call?.at?.x}
        />
      )}
    </section>
  );
}
