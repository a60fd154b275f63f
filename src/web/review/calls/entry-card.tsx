import { Check, Crosshair, Gavel } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { type Entry, isUnsettled } from '../../../game/play.ts';
import { frameOfEntry } from '../../../review/play-list.ts';
import { Button } from '../../design/button.tsx';

interface Props {
  readonly entry: Entry;
  /** The one that the frame on the screen is nearest to. */
  readonly isOpen: boolean;
  readonly onGoTo?: (frame: number) => void;
  readonly onAnswer: (answer: number) => unknown;
  readonly onOverrule: () => void;
  readonly onAccept: () => unknown;
  readonly onMark?: () => void;
  readonly children?: ComponentChildren;
}

const worded = (name: string): string => name.replaceAll('-', ' ');

function heading({ call, question, overruled, by, setAside, lapsed, accepted }: Entry): { text: string; tone: string } {
  if (lapsed || question?.withdrawn) return { text: lapsed ? 'No longer counts' : 'Question withdrawn', tone: 'plain' };
  if (setAside) return { text: 'Set aside', tone: 'aside' };
  if (question?.open) return { text: 'Question', tone: 'doubt' };
  if (overruled) return { text: 'Overruled', tone: 'person' };
  if (by === 'person') return { text: question ? 'Answered' : 'Entered by hand', tone: 'person' };
  if (!call) return { text: 'Ruling', tone: 'plain' };
  return call.doubt && !accepted
    ? { text: `${worded(call.call)}, in doubt`, tone: 'doubt' }
    : { text: worded(call.call), tone: 'plain' };
}

/** One call of a play: what stands, what the camera said, and the ways to change it. */
export function EntryCard({ entry, isOpen, onGoTo, onAnswer, onOverrule, onAccept, onMark, children }: Props) {
  const { call, question, rulings, note, setAside, by } = entry;
  const { text, tone } = heading(entry);
  const frame = frameOfEntry(entry);
  const said = rulings.filter(({ kind }, place) => place === 0 || kind !== 'next');
  return (
    <article class={`entry ${tone}`} aria-current={isOpen} aria-label={text}>
      <header>
        <h3>{text}</h3>
        {onGoTo && frame !== undefined && (
          <Button tone="quiet" shortcut={isOpen ? 'd' : undefined} onClick={() => onGoTo(frame)}>
            Frame {frame}
          </Button>
        )}
      </header>
      {question?.open ? (
        <p>{question.text}</p>
      ) : (
        said.length > 0 && (
          <p class="ruling">
            {said.map(({ text }) => text).join(' ')} <span class="tag">{said[0]!.rules[0]}</span>
          </p>
        )
      )}
      {setAside && <p>{setAside}</p>}
      {note && <blockquote>{note}</blockquote>}
      {call && !question?.open && (isOpen || by === 'person') && (
        <p class="muted">
          {by === 'person' ? `The camera’s call was ${worded(call.call)}: ${call.seen}.` : `${call.seen}.`}
        </p>
      )}
      {question?.open && (
        <div class="answers">
          {question.answers.map(({ label }, place) => (
            <Button
              key={label}
              tone={place === 0 ? 'primary' : 'plain'}
              shortcut={isOpen ? `${place + 1}` : undefined}
              onClick={() => onAnswer(place)}
            >
              {label}
            </Button>
          ))}
          {question.assumed && <small class="muted">Until you choose, the first answer counts.</small>}
        </div>
      )}
      {(isOpen || frame === undefined || !onGoTo) && (
        <div class="choice">
          {!question && isUnsettled(entry) && (
            <Button icon={Check} shortcut={isOpen ? '1' : undefined} onClick={onAccept}>
              Let it stand
            </Button>
          )}
          <Button icon={Gavel} shortcut={isOpen ? 'o' : undefined} onClick={onOverrule}>
            {question?.open ? 'Other' : 'Overrule'}
          </Button>
          {call && onMark && (
            <Button icon={Crosshair} onClick={onMark}>
              Mark
            </Button>
          )}
        </div>
      )}
      {isOpen && children}
    </article>
  );
}
