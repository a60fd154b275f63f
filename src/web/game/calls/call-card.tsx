import { Camera, CircleHelp, Gavel, User } from 'lucide-preact';
import type { CallView, GameView } from '../../../server/live/messages.ts';
import { Button } from '../../design/button.tsx';
import { FlightButton } from '../../flight/flight-view.tsx';
import { actionsOn } from '../actions.ts';
import { ReplayLoop } from '../replay/replay-loop.tsx';
import { headline, told } from './headline.ts';
import { RuleTag } from './rule-tag.tsx';
import './call-card.css';

function Source({ call }: { call: CallView }) {
  const [Icon, text] = call.isOverruled
    ? [Gavel, 'Overruled']
    : call.by === 'person'
      ? [User, 'By hand']
      : call.camera?.doubt || call.question
        ? [CircleHelp, call.question?.assumed ? 'Assumed' : 'Doubt']
        : [Camera, 'Camera'];
  return (
    <span class="tag">
      <Icon aria-hidden /> {text}
    </span>
  );
}

/** `isAsking`: the game is waiting on it, so it has the number keys, and can be put off. */
export const Answers = ({ game, call, isAsking }: { game: GameView; call: CallView; isAsking?: boolean }) => (
  <div class="answers">
    {call.question?.answers.map((label, index) => (
      <Button
        key={label}
        shortcut={isAsking ? `${index + 1}` : undefined}
        onClick={() => actionsOn(game).answer(call, index)}
      >
        {label}
      </Button>
    ))}
    {isAsking && (
      <Button tone="quiet" shortcut="0" onClick={() => actionsOn(game).postpone(call)}>
        Play on, and answer later
      </Button>
    )}
  </div>
);

/** The latest call: what was ruled, under which rule, what the camera saw, and its replay. */
export function CallCard({ game, call, isAsking }: { game: GameView; call: CallView; isAsking: boolean }) {
  const { camera, question, rulings } = call;
  const isDoubt = call.by === 'camera' && Boolean(camera?.doubt || question);
  const title = headline(call);
  return (
    <section class={isDoubt ? 'call-card doubt' : 'call-card'} aria-label="Call" aria-live="polite">
      {title && (
        <header key={`${call.id} ${title}`} class="enters">
          <h2>{title}</h2> <Source call={call} />
        </header>
      )}{' '}
      {question && (
        <>
          <p class="question">{question.text}</p>
          <Answers {...{ game, call, isAsking }} />
        </>
      )}
      <p class="rulings">
        {call.setAside}
        {told(rulings).map(({ text, rules }) => (
          <span key={text}>
            {text} <RuleTag id={rules[0]} />{' '}
          </span>
        ))}
      </p>
      {camera && (
        <>
          <div class="seen">
            <p class="muted">{call.isOverruled ? `The camera had said: ${camera.seen}` : camera.seen}</p>
            {camera.hasFlight && <FlightButton key={call.id} gameId={game.id} entry={call.id} />}
          </div>
          <ReplayLoop key={call.id} gameId={game.id} entry={call.id} magnified={isDoubt} />
        </>
      )}
    </section>
  );
}
