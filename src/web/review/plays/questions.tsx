import { CheckCheck, SkipForward } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { OpenQuestion } from '../../../game/correct/questions.ts';
import { plural } from '../../../rules/words.ts';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { toast } from '../../design/toasts.tsx';

interface Props {
  readonly id: string;
  readonly questions: readonly OpenQuestion[];
  readonly onShow: (question: OpenQuestion) => void;
  readonly onChanged: () => Promise<unknown>;
}

/** Every open question and doubt, to be worked through or accepted. */
export function Questions({ id, questions, onShow, onChanged }: Props) {
  const [shown, setShown] = useState({ entry: 0, place: 0 });
  if (questions.length === 0) return null;

  function show(place: number): void {
    const question = questions[place]!;
    setShown({ entry: question.entry, place });
    onShow(question);
  }
  // Once the one shown is answered, the next has taken its place.
  const stillAt = questions.findIndex(({ entry }) => entry === shown.entry);
  const next = (stillAt < 0 ? shown.place : stillAt + 1) % questions.length;

  async function acceptAll(): Promise<void> {
    const entries = questions.map(({ entry }) => entry);
    const { accepted } = await api('POST /api/games/:id/questions/accept', { params: { id }, body: { entries } });
    await onChanged();
    toast(`Accepted ${plural(accepted, 'question')} as the camera had them. One undo brings them back.`);
  }

  return (
    <section class="questions" aria-label="Open questions">
      <details>
        <summary>{plural(questions.length, 'open question')}</summary>
        <ol class="play-list">
          {questions.map(({ entry, play, text, likeliest }, place) => (
            <li key={entry} aria-current={entry === shown.entry}>
              <button type="button" onClick={() => show(place)}>
                <b>{play}</b> <span>{text}</span> <small>Likeliest: {likeliest}</small>
              </button>
            </li>
          ))}
        </ol>
      </details>
      <div class="choice">
        <Button icon={SkipForward} shortcut="n" onClick={() => show(next)}>
          Next
        </Button>
        <Button icon={CheckCheck} onClick={acceptAll}>
          Accept the rest
        </Button>
      </div>
    </section>
  );
}
