import { Pencil, Shirt } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Part } from '../../game/cast.ts';
import type { PlayLine } from '../../game/record/play-by-play.ts';
import { periodName } from '../../game/record/sheets.ts';
import type { Teams } from '../../game/teams.ts';
import { Button } from '../design/button.tsx';
import { Panel } from '../design/page.tsx';
import { CastDialog } from './cast-dialog.tsx';

type Play = PlayLine & { readonly parts: readonly Part[] };

const Line = ({ id, play, onCast }: { id: string; play: Play; onCast: () => void }) => (
  <li class={play.scored ? 'scored' : undefined}>
    <span class="muted">{play.number}</span>
    <div>
      {play.seam && <p class="remark seam">{play.seam}</p>}
      {play.situation && <p class="eyebrow">{[play.clock, play.situation].filter(Boolean).join(' · ')}</p>}
      <p class={play.number === null ? 'muted' : undefined}>
        {play.text} <small class="muted">{play.rules.join(' · ')}</small>
      </p>
      {play.players && <p class="muted">{play.players}</p>}
      {play.remarks.map((remark) => (
        <p key={remark} class="remark">
          {remark}
        </p>
      ))}
    </div>
    <div class="ending">
      {play.scored && <b>{`${play.score.home}–${play.score.away}`}</b>}
      <Button
        tone="quiet"
        icon={Pencil}
        label={`Correct ${play.number ? `play ${play.number}` : 'this'}`}
        href={`/games/${id}/review?play=${play.id}`}
      />
      {play.parts.length > 0 && (
        <Button tone="quiet" icon={Shirt} label={`Name the players in play ${play.number}`} onClick={onCast} />
      )}
    </div>
  </li>
);

export function PlayByPlay(props: { id: string; teams: Teams; plays: readonly Play[]; onChange: () => void }) {
  const { id, teams, plays, onChange } = props;
  const [casting, setCasting] = useState<Play>();

  function close(): void {
    setCasting(undefined);
    onChange();
  }

  return (
    <Panel>
      {plays.length === 0 && <p class="muted">Nothing has been played yet.</p>}
      {[...new Set(plays.map(({ quarter }) => quarter))].map((quarter) => (
        <div key={quarter}>
          <h3>{periodName(quarter)}</h3>
          <ol class="play-by-play">
            {plays.map(
              (play) =>
                play.quarter === quarter && <Line key={play.id} id={id} play={play} onCast={() => setCasting(play)} />,
            )}
          </ol>
        </div>
      ))}
      {casting && <CastDialog id={id} teams={teams} play={casting} onClose={close} />}
    </Panel>
  );
}
