import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { HouseRule } from '../../house-rules/aide.ts';
import type { Line } from '../../house-rules/answer.ts';
import { Notice } from '../design/notice.tsx';

export const Book = createContext<readonly HouseRule[]>([]);

export const RuleList = ({ rules }: { rules: readonly HouseRule[] }) => (
  <ul class="rules">
    {rules.map(({ id, standing, text }) => (
      <li key={id}>
        <span class="tag">{id}</span> {text}{' '}
        {(standing === 'reading' || standing === 'setting') && <i class="muted">A {standing}.</i>}
      </li>
    ))}
  </ul>
);

/** A sentence with its rules. Tapping an id shows that rule's words. */
export function Cited({ line }: { line: Line }) {
  const [opened, setOpened] = useState<string>();
  const rule = useContext(Book).find(({ id }) => id === opened);
  return (
    <>
      <p>
        {line.text}
        {line.rules.map((id) => (
          <span key={id}>
            {' '}
            <button
              type="button"
              class="tag"
              aria-expanded={id === opened}
              onClick={() => setOpened(id === opened ? undefined : id)}
            >
              {id}
            </button>
          </span>
        ))}
      </p>
      {rule && <p class="muted">{rule.text}</p>}
    </>
  );
}

export const Answer = ({ lines }: { lines: readonly Line[] }) => (
  <div class="answer">
    {lines.map((line, at) => (
      <Notice key={`${at} ${line.text}`} tone={line.asks ? 'warning' : 'info'}>
        <Cited line={line} />
      </Notice>
    ))}
  </div>
);
