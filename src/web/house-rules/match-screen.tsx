import { Redo2, Undo2 } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { AideName } from '../../house-rules/aides.ts';
import type { Typed } from '../../house-rules/fields.ts';
import type { MatchView, TopicView } from '../../house-rules/view.ts';
import { api } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Notice } from '../design/notice.tsx';
import { Panel } from '../design/page.tsx';
import { Answer, Cited } from './answers.tsx';
import { type FormProps, TopicForm } from './topic-form.tsx';
import { useMatch } from './use-match.ts';

/** Topics that have something better than the usual form, by name. */
export type Forms = Readonly<Record<string, ComponentType<FormProps>>>;

const Standing = ({ match: { names, status, seed } }: { match: MatchView }) => (
  <Panel title="The match">
    <p class="muted">{[...status.match, `Dice seed ${seed}`].join(' · ')}</p>
    <table>
      <tbody>
        <tr>
          <td />
          <th scope="col">{names.home}</th>
          <th scope="col">{names.away}</th>
        </tr>
        {status.teams.map(({ label, home, away }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{home}</td>
            <td>{away}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </Panel>
);

const Log = ({ log }: Pick<MatchView, 'log'>) => (
  <details>
    <summary>Match log</summary>
    <ol class="log" reversed>
      {log.toReversed().map(({ title, lines }, at) => (
        <li key={log.length - at}>
          <b>{title}</b>
          {lines.map((line, at) => (
            <Cited key={at} line={line} />
          ))}
        </li>
      ))}
    </ol>
  </details>
);

export function MatchScreen({ aide, id, forms = {} }: { aide: AideName; id: string; forms?: Forms }) {
  const params = { aide, id };
  const { match, latest: newest, error, show } = useMatch(params);
  const [opened, setOpened] = useState<string>();
  const problem = error && <Notice tone="problem">{error}</Notice>;
  if (!match) return <>{problem}</>;
  const { topics, log, players, revision } = match;
  const latest = log.at(-1);
  const topic = topics.find(({ name }) => name === opened);

  function formFor({ name, title, fields }: TopicView) {
    const Form = forms[name] ?? TopicForm;
    async function consult(typed: Typed, anyway?: boolean) {
      const { reply, match } = await api('POST /api/aides/:aide/matches/:id/consult', {
        params,
        body: { topic: name, typed, title, anyway },
      });
      show(match);
      if (!reply.logged) return reply;
      setOpened(undefined);
      scrollTo(0, 0);
      return undefined;
    }
    return <Form fields={fields} players={players} onSubmit={consult} />;
  }

  const steps = (
    <>
      <Button
        icon={Undo2}
        label="Undo"
        disabled={!match.canUndo}
        onClick={() => api('POST /api/aides/:aide/matches/:id/undo', { params, query: { revision } }).then(show)}
      />
      <Button
        icon={Redo2}
        label="Redo"
        disabled={!match.canRedo}
        onClick={() => api('POST /api/aides/:aide/matches/:id/redo', { params, query: { revision } }).then(show)}
      />
    </>
  );

  return (
    <>
      {problem}
      {newest && newest !== id && (
        <Notice tone="info">
          A later match has been started. <a href={`/${aide}/${newest}`}>Open it</a>
        </Notice>
      )}
      <div class="columns">
        <div class="stack">
          <Panel title="Latest" actions={steps}>
            {latest ? (
              <Answer lines={latest.lines} />
            ) : (
              <p class="muted">Nothing is logged yet. Pick what has come up.</p>
            )}
          </Panel>
          {topics
            .filter(({ due }) => due)
            .map((topic) => (
              <div class="due" key={topic.title}>
                <Panel title={topic.title}>{formFor(topic)}</Panel>
              </div>
            ))}
          {[...new Set(topics.flatMap(({ group }) => group ?? []))].map((group) => (
            <nav key={group} class="topics" aria-label={group}>
              <span class="eyebrow">{group}</span>
              {topics
                .filter((topic) => topic.group === group)
                .map(({ name, title }) => (
                  <Button key={name} onClick={() => setOpened(name)}>
                    {title}
                  </Button>
                ))}
            </nav>
          ))}
        </div>
        <div class="stack">
          <Standing match={match} />
          {log.length > 0 && <Log log={log} />}
        </div>
      </div>
      {topic && (
        <Dialog title={topic.title} onClose={() => setOpened(undefined)}>
          {formFor(topic)}
        </Dialog>
      )}
    </>
  );
}
