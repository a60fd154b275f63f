import { Play, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { stageOf } from '../../game/record/stage.ts';
import type { PlayoffMatch } from '../../league/bracket.ts';
import { UNDECIDED } from '../../league/sheets.ts';
import type { Team } from '../../rules/index.ts';
import { api } from '../api.ts';
import { Button } from '../design/button.tsx';
import { ResultDialog } from './result-dialog.tsx';
import type { SeasonProps } from './season-props.ts';

interface Props extends SeasonProps {
  readonly matches: readonly (PlayoffMatch & { readonly week?: number })[];
  readonly part: 'regular' | 'post';
}

/** Each match with its result, or with the ways to get one. */
export function Matches({ season: { id, seeds }, matches, part, change, reload }: Props) {
  const [entering, setEntering] = useState<Record<Team, string>>();
  const side = (team?: string) => (
    <b class={team ? undefined : 'muted'}>
      {part === 'post' && team && seeds.includes(team) && <small class="muted">{seeds.indexOf(team) + 1} </small>}
      {team ?? UNDECIDED}
    </b>
  );
  return (
    <>
      <ul class="listed matches">
        {matches.map(({ home, away, week, result }, place) => (
          <li key={place}>
            <span class="teams">
              {side(home)}{' '}
              <span class={result ? undefined : 'muted'}>
                {result ? `${result.game.score.home}–${result.game.score.away}` : 'v'}
              </span>{' '}
              {side(away)}
            </span>
            {result && (
              <a
                href={`/games/${result.game.id}/record`}
                class={result.game.flags.length > 0 ? 'provisional' : undefined}
              >
                {stageOf(result.game)} · {result.game.date}
              </a>
            )}
            {!result && home && away && (
              <>
                <Button
                  icon={Play}
                  label={`Play ${home} v ${away}`}
                  href={`/new?${new URLSearchParams({ season: id, home, away, part })}`}
                >
                  Play
                </Button>
                <Button label={`Enter the result of ${home} v ${away}`} onClick={() => setEntering({ home, away })}>
                  Result
                </Button>
                {week && (
                  <Button
                    tone="quiet"
                    icon={Trash2}
                    label={`Take ${home} v ${away} off the schedule`}
                    onClick={() => change({ kind: 'drop-match', week, home, away })}
                  />
                )}
              </>
            )}
          </li>
        ))}
      </ul>
      {entering && (
        <ResultDialog
          names={entering}
          onResult={(result, date) =>
            api('POST /api/seasons/:id/results', {
              params: { id },
              body: { names: entering, result, date, part },
            }).then(reload)
          }
          onClose={() => setEntering(undefined)}
        />
      )}
    </>
  );
}
