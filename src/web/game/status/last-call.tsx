import { useRef } from 'preact/hooks';
import type { CallView, GameView } from '../../../server/live/messages.ts';
import { headline, openQuestion, summary } from '../calls/headline.ts';
import './last-call.css';

export const keyOf = (call: CallView): string => `${call.id} ${summary(call)}`;

/** Whether the latest call is one that this screen has not had before. What an undo uncovers is not. */
export function useIsNews({ calls }: GameView): boolean {
  const known = useRef({ keys: new Set(calls.map(keyOf)), news: '' }).current;
  const latest = calls[0] && keyOf(calls[0]);
  if (latest !== known.news) known.news = latest && !known.keys.has(latest) ? latest : '';
  for (const call of calls) known.keys.add(keyOf(call));
  return known.news !== '';
}

/** A call as a caption. */
export const Caption = ({ call }: { call: CallView }) => (
  <p class="last-call enters">
    {headline(call) && <b>{headline(call)}</b>} <span>{summary(call)}</span>
  </p>
);

/** The latest call for onlookers. With `fades`, it is shown only while it is news. */
export function LastCall({ game, fades }: { game: GameView; fades: boolean }) {
  const isNews = useIsNews(game);
  const [call] = game.calls;
  const question = openQuestion(game)?.question;
  if (question)
    return (
      <p class="last-call enters">
        <b>Under review</b> <span>{question.text}</span>
      </p>
    );
  if (!call?.rulings.length || (fades && !isNews)) return null;
  return (
    <div key={keyOf(call)} class={fades ? 'fades' : undefined}>
      <Caption call={call} />
    </div>
  );
}
