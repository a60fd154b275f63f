import { Ban, ChevronLeft, ChevronRight, Gavel, Redo2, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { CallView, GameView } from '../../../server/live/messages.ts';
import { Button } from '../../design/button.tsx';
import { Notice } from '../../design/notice.tsx';
import { actionsOn } from '../actions.ts';
import { Answers, CallCard } from './call-card.tsx';
import { headline, told } from './headline.ts';
import { OverruleDialog } from './overrule-dialog.tsx';
import './calls.css';

/** The question that the game is waiting on. One from an earlier play stays in the list of calls. */
export const openQuestion = ({ calls }: GameView): CallView | undefined =>
  calls.find(({ question, play }) => question && !question.assumed && play === calls[0]?.play);

const summary = (call: CallView): string =>
  call.setAside ??
  (call.rulings.length > 0
    ? told(call.rulings)
        .map(({ text }) => text)
        .join(' ')
    : (call.question?.text ?? 'Struck out.'));

function Correction({ game, call, show }: { game: GameView; call: CallView; show: (id?: number) => void }) {
  const actions = actionsOn(game);
  const place = game.calls.indexOf(call);
  const [later, earlier] = [game.calls[place - 1], game.calls[place + 1]];
  const close = (): void => show(undefined);
  return (
    <OverruleDialog
      key={call.id}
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
          onClick={() => show(earlier?.id)}
        />
        <p>{summary(call)}</p>
        <Button icon={ChevronRight} label="Later call" shortcut="]" disabled={!later} onClick={() => show(later?.id)} />
        <Button icon={Ban} shortcut="x" onClick={() => actions.correct(call, []).then(close)}>
          It never happened
        </Button>
      </div>
      {call.question && <Answers game={game} call={call} onAnswered={close} />}
    </OverruleDialog>
  );
}

/** The latest call with the ways to correct it, the referee's remarks, and the calls before it. Any of them is overruled in two taps. */
export function Calls({ game, notes = [] }: { game: GameView; notes?: readonly string[] }) {
  const actions = actionsOn(game);
  const [correctingId, setCorrecting] = useState<number>();
  const correcting = game.calls.find(({ id }) => id === correctingId);
  const question = openQuestion(game);
  const latest = question ?? game.calls[0];
  return (
    <aside class="calls">
      {latest && <CallCard game={game} call={latest} isAsking={question !== undefined} />}
      {notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <div class="toolbar">
        <Button icon={Gavel} shortcut="o" disabled={!latest} onClick={() => setCorrecting(latest?.id)}>
          {question ? 'Something else' : 'Overrule'}
        </Button>
        <Button icon={Undo2} shortcut="u" disabled={!game.canUndo} onClick={actions.undo}>
          Undo
        </Button>
        {game.canRedo && <Button icon={Redo2} label="Redo" shortcut="r" onClick={actions.redo} />}
      </div>
      <ol class="earlier" aria-label="Earlier calls">
        {game.calls
          .filter((call) => call !== latest)
          .map((call) => (
            <li key={call.id}>
              <button type="button" onClick={() => setCorrecting(call.id)}>
                <b>{headline(call)}</b> {summary(call)}
              </button>
            </li>
          ))}
      </ol>
      {correcting && <Correction game={game} call={correcting} show={setCorrecting} />}
    </aside>
  );
}
