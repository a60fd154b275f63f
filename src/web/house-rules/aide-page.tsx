import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { AideName } from '../../house-rules/aides.ts';
import type { Typed } from '../../house-rules/fields.ts';
import { api, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Notice } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { Book, RuleList } from './answers.tsx';
import { type Forms, MatchScreen } from './match-screen.tsx';
import { TopicForm } from './topic-form.tsx';
import { useRefresh } from './use-match.ts';
import './aide.css';

/** The page of either aide: the match named in the address, or else the latest. */
export function AidePage({ aide, title, id, forms }: { aide: AideName; title: string; id?: string; forms?: Forms }) {
  const { value, error, reload } = useApi('GET /api/aides/:aide', { params: { aide } });
  const [isStarting, setStarting] = useState(false);
  const { route } = useLocation();
  // The other phone may start the first match.
  useRefresh(reload, value?.matches.length === 0);
  if (!value) return <Page title={title}>{error && <Notice tone="problem">{error}</Notice>}</Page>;
  const { rules, matches, newMatch } = value;
  const shown = id ?? matches[0]?.id;

  async function start(body: Typed): Promise<void> {
    const match = await api('POST /api/aides/:aide/matches', { params: { aide }, body });
    setStarting(false);
    reload();
    route(`/${aide}/${match.id}`);
  }
  const startForm = <TopicForm fields={newMatch} action="Start the match" onSubmit={start} />;

  return (
    <Page title={title} actions={shown && <Button icon={Plus} label="New match" onClick={() => setStarting(true)} />}>
      <Book.Provider value={rules}>
        <div class="aide stack">
          {shown ? (
            <MatchScreen key={shown} aide={aide} id={shown} forms={forms} />
          ) : (
            <Panel title="New match">{startForm}</Panel>
          )}
          <Panel title="Reminders">
            <RuleList rules={rules.filter(({ standing }) => standing === 'reminder')} />
            <details>
              <summary>All the house rules</summary>
              <RuleList rules={rules} />
            </details>
          </Panel>
          {matches.length > 1 && (
            <details>
              <summary>Saved matches</summary>
              <nav class="stack" aria-label="Saved matches">
                {matches.map((match) => (
                  <a key={match.id} href={`/${aide}/${match.id}`}>
                    {match.id}: {match.title}
                  </a>
                ))}
              </nav>
            </details>
          )}
          {isStarting && (
            <Dialog title="New match" onClose={() => setStarting(false)}>
              {startForm}
            </Dialog>
          )}
        </div>
      </Book.Provider>
    </Page>
  );
}
