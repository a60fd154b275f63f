import type { PlayLine } from '../../game/record/play-by-play.ts';
import { periodName } from '../../game/record/sheets.ts';

const Line = ({ line }: { line: PlayLine }) => (
  <li class={line.scored ? 'scored' : undefined}>
    <span class="muted">{line.number}</span>
    <div>
      {line.situation && <p class="eyebrow">{[line.clock, line.situation].filter(Boolean).join(' · ')}</p>}
      <p class={line.number === null ? 'muted' : undefined}>
        {line.text} <small class="muted">{line.rules.join(' · ')}</small>
      </p>
      {line.remarks.map((remark) => (
        <p key={remark} class="remark">
          {remark}
        </p>
      ))}
    </div>
    {line.scored && <b>{`${line.score.home}–${line.score.away}`}</b>}
  </li>
);

export function PlayByPlay({ plays }: { plays: readonly PlayLine[] }) {
  if (plays.length === 0) return <p class="muted">Nothing has been played yet.</p>;
  return (
    <>
      {[...new Set(plays.map(({ quarter }) => quarter))].map((quarter) => (
        <div key={quarter}>
          <h3>{periodName(quarter)}</h3>
          <ol class="play-by-play">
            {plays.map((line) => line.quarter === quarter && <Line key={line.id} line={line} />)}
          </ol>
        </div>
      ))}
    </>
  );
}
