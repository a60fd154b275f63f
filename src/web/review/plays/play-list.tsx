import { ArrowLeftRight, CircleHelp, Gavel, type LucideIcon, Star, TriangleAlert } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { FILTERS, type Filter } from '../../../review/play-list.ts';
import { Button } from '../../design/button.tsx';
import type { Listed } from '../use-review.ts';
import './play-list.css';

const TAGS: Record<Filter, { icon: LucideIcon; text: string }> = {
  doubts: { icon: CircleHelp, text: 'Doubt' },
  overrules: { icon: Gavel, text: 'Overruled' },
  scores: { icon: Star, text: 'Score' },
  turnovers: { icon: ArrowLeftRight, text: 'Turnover' },
};

/** With several filters on, a play that any of them takes is shown. */
export const filtered = (plays: readonly Listed[], filters: readonly Filter[]): Listed[] =>
  plays.filter(({ tags }) => filters.length === 0 || tags.some((tag) => filters.includes(tag)));

interface Props {
  readonly plays: readonly Listed[];
  readonly current?: number;
  readonly filters: readonly Filter[];
  readonly onFilters: (filters: Filter[]) => void;
  readonly onPick: (play: Listed) => void;
}

export function PlayList({ plays, current, filters, onFilters, onPick }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Only the list scrolls: on a phone, scrolling the page would take the picture out of sight.
    const [box, row] = [list.current!, list.current!.querySelector<HTMLElement>('[aria-current=true]')];
    if (!row) return;
    const bottom = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(box.scrollTop, bottom));
  }, [current]);
  const shown = filtered(plays, filters);
  return (
    <>
      <div class="filters">
        {FILTERS.map((filter) => (
          <Button
            key={filter}
            icon={TAGS[filter].icon}
            pressed={filters.includes(filter)}
            onClick={() => onFilters(FILTERS.filter((each) => (each === filter) !== filters.includes(each)))}
          >
            {filter} {filtered(plays, [filter]).length}
          </Button>
        ))}
      </div>
      <ol class="play-list" aria-label="Plays" ref={list}>
        {shown.map((play) => (
          <li key={play.id} class={play.number === null ? 'interlude' : undefined} aria-current={play.id === current}>
            {play.seam && <p class="seam">{play.seam}</p>}
            <button
              type="button"
              onClick={(event) => {
                if (event.detail > 0) event.currentTarget.blur();
                onPick(play);
                // On a phone the picture is far above the list.
                scrollTo({ top: 0 });
              }}
            >
              <b>{play.number}</b>
              {play.number !== null && <small>{play.situation}</small>} <span>{play.result}</span>{' '}
              <span class="tags">
                {play.tags.map((tag) => {
                  const { icon: Icon, text } = TAGS[tag];
                  return (
                    <span key={tag} class={`tag ${tag}`}>
                      <Icon aria-hidden /> {tag === 'doubts' && play.hasQuestion ? 'Question' : text}
                    </span>
                  );
                })}
                {play.misfit && (
                  <span class="tag misfit">
                    <TriangleAlert aria-hidden /> Does not fit
                  </span>
                )}
              </span>
            </button>
          </li>
        ))}
        {shown.length === 0 && (
          <li class="none muted">{plays.length > 0 ? 'No play matches that filter.' : 'No plays yet.'}</li>
        )}
      </ol>
    </>
  );
}
