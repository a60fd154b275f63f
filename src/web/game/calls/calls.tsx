import { Ban, ChevronLeft, ChevronRight, Gavel, Redo2, Undo2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { CallView, GameView, WatchView } from '../../../server/live/messages.ts';
import { Button } from '../../design/button.tsx';
import { Notice } from '../../design/notice.tsx';
import { toast } from '../../design/toasts.tsx';
import { FlightButton } from '../../flight/flight-view.tsx';
import { actionsOn } from '../actions.ts';
import { InstantReplay } from '../replay/instant-replay.tsx';
import { BallKind } from './ball-kind.tsx';
import { Answers, CallCard } from './call-card.tsx';
import { headline, openQuestion, summary } from './headline.ts';
import { OverruleDialog } from './overrule-dialog.tsx';
import './calls.css';

function Correction({ game, call, show }: { game: GameView; call: CallView; show: (call?: CallView) => void }) {
  const place = game.calls.findIndex(({ id }) => id === call.id);
  const [later, earlier] = place < 0 ? [] : [game.calls[place - 1], game.calls[place + 1]];
  const close = (): void => show(undefined);
  const actions = actionsOn(game);
  return (
    <OverruleDialog
      title={call.question ? 'What happened?' : 'Overrule'}
      teams={game.teams}
      before={call.before}
      events={call.events}
      seenAt={call.camera?.at?.x}
      onChoose={(event) => actions.correct(call, [event])}
      onClose={close}
    >
      <div class="corrected">
        <Button
          icon={ChevronLeft}
          label="Earlier call"
          shortcut="["
          disabled={!earlier}
          onClick={() => show(earlier)}
        />
        <p>{call.question?.text ?? summary(call)}</p>
        <Button icon={ChevronRight} label="Later call" shortcut="]" disabled={!later} onClick={() => show(later)} />
        <Button icon={Ban} shortcut="x" onClick={() => actions.correct(call, []).then(close)}>
          It never happened
        </Button>
        {call.camera?.hasFlight && <FlightButton gameId={game.id} entry={call.id} />}
      </div>
      {call.question && <Answers game={game} call={call} />}
    </OverruleDialog>
  );
}

/** The call that is open for correction. An answer from another screen closes a question, so as not to be overruled unawares. */
function useCorrecting({ calls, questions }: GameView): [CallView | undefined, (call?: CallView) => void] {
  const [opened, open] = useState<CallView>();
  const now = [...calls, ...questions].find(({ id }) => id === opened?.id);
  const isGone = opened !== undefined && (!now || (opened.question !== undefined && !now.question));
  useEffect(() => {
    if (!isGone) return;
    open(undefined);
    toast(now ? `That question has been answered. ${summary(now)}` : 'That call has been undone.', 'info');
  }, [isGone]);
  return [isGone ? undefined : now, open];
}

/** The latest call with the ways to correct it, the referee's remarks, and the calls before it. Any of them is overruled in two taps. */
export function Calls({ game, watch }: { game: GameView; watch?: WatchView }) {
  const actions = actionsOn(game);
  const [correcting, correct] = useCorrecting(game);
  const question = openQuestion(game);
  const latest = question ?? game.calls[0];
  const waiting = game.questions.filter(({ id }) => id !== latest?.id);
  return (
    <aside class="calls">
      {latest && <CallCard game={game} call={latest} isAsking={question !== undefined} />}
      {latest && <BallKind {...{ game, watch }} call={latest} />}
      {watch?.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <div class="toolbar">
        {(watch?.camera || game.mode === 'demo') && <InstantReplay gameId={game.id} />}
        <Button icon={Gavel} shortcut="o" disabled={!latest} onClick={() => correct(latest)}>
          {question ? 'Something else' : 'Overrule'}
        </Button>
        <Button icon={Undo2} shortcut="u" disabled={!game.canUndo} onClick={actions.undo}>
          Undo
        </Button>
        {game.canRedo && <Button icon={Redo2} label="Redo" shortcut="r" onClick={actions.redo} />}
      </div>
      <ol class="earlier" aria-label="Earlier calls">
        {waiting.map((call) => (
          <li key={call.id} class="waiting">
            <button type="button" onClick={() => correct(call)}>
              <b>To answer</b> {call.number !== null && `Play ${call.number}.`} {call.question?.text}
            </button>
          </li>
        ))}
        {game.calls
          .filter((call) => call !== latest && !waiting.some(({ id }) => id === call.id))
          .map((call) => (
            <li key={call.id}>
              <button type="button" onClick={() => correct(call)}>
                <b>{headline(call)}</b> {summary(call)}
              </button>
            </li>
          ))}
      </ol>
      {correcting && <Correction key={correcting.id} game={game} call={correcting} show={correct} />}
    </aside>
  );
}
