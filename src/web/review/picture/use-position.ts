import { useEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../../../maths/statistics.ts';
import { fetchApi } from '../../api.ts';
import { Frames } from '../../viewer/frames.ts';
import { type Player, usePlayer } from '../../viewer/use-player.ts';
import { type Listed, type Review, useView, type View } from '../use-review.ts';

/** Browsers limit how often an address may change. */
const ADDRESS_DELAY_MS = 250;

export interface Position {
  readonly play?: Listed;
  readonly view?: View;
  readonly error?: string;
  readonly player: Player;
  /** Shows a play at a frame of it, or else at its deciding frame. */
  pick(play: Listed, frame?: number): void;
}

function numberInAddress(name: string): number | undefined {
  const text = new URLSearchParams(location.search).get(name);
  return text && /^\d+$/.test(text) ? Number(text) : undefined;
}

/** Which play and frame are on the screen. The address holds both, so a reload or a link comes back to them. */
export function usePosition(id: string, { plays, revision }: Review): Position {
  const [linkedFrame] = useState(() => numberInAddress('frame'));
  const first = plays.find(({ frames }) => frames) ?? plays.find(({ number }) => number !== null);
  const [picked, setPicked] = useState(
    () => numberInAddress('play') ?? (linkedFrame === undefined ? first?.id : undefined),
  );
  const play = plays.find((each) => each.id === picked);
  const { view, error } = useView(id, play?.id, revision);
  const reel = view?.reel;
  const frames = useMemo(
    () =>
      new Frames((frame) =>
        fetchApi('GET /api/games/:id/review/frames/:frame', { params: { id, frame }, query: { play: reel?.clipOf } }),
      ),
    [id, reel?.clipOf, reel?.first, reel?.last],
  );
  const player = usePlayer(frames, reel, linkedFrame ?? play?.decidingFrame ?? 0);
  const [frame, wanted] = [player.shown?.index, player.wanted];

  function pick({ id, decidingFrame, frames }: Listed, frame = decidingFrame): void {
    setPicked(id);
    if (frame !== undefined) player.goTo(frames ? clamp(frame, frames.from, frames.to) : frame);
  }

  useEffect(() => {
    // The first play opens by itself, unless the reviewer is already looking at something.
    if (first && picked === undefined && wanted === 0) pick(first);
  }, [first?.id]);

  useEffect(() => {
    // In a recording the plays lie end to end, and the one shown follows the frame.
    if (!view?.reel || view.reel.clipOf !== undefined) return;
    if (play && !play.frames && !player.isPlaying) return;
    const holds = ({ frames }: Listed): boolean => frames !== undefined && wanted >= frames.from && wanted <= frames.to;
    const holder = play && holds(play) ? play : plays.find(holds);
    if (holder) setPicked(holder.id);
  }, [wanted, view === undefined, play === undefined && plays.length]);

  useEffect(() => {
    const known = Object.entries({ play: play?.id, frame }).filter(([, value]) => value !== undefined);
    const query = known.map(([name, value]) => `${name}=${value}`).join('&');
    const timer = setTimeout(
      () => frame !== undefined && history.replaceState(null, '', `?${query}`),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [play?.id, frame]);

  return { play, view, error, player, pick };
}
