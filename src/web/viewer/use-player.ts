import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../maths/statistics.ts';
import type { ReelFacts } from '../../review/reel.ts';
import { showProblem } from '../design/toasts.tsx';
import type { Frames, Shown } from './frames.ts';

const SPEEDS = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2];
/** The frames to have ready, counted in the direction of the last step. */
const AHEAD = [1, 2, -1, 3, 4];
/** At this speed and below, every frame is shown, however slow the machine. */
const EVERY_FRAME_SPEED = 1 / 4;

export interface Player {
  readonly shown?: Shown;
  /** The frame last asked for, which may not have come yet. */
  readonly wanted: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  goTo(frame: number): void;
  step(frames: number): void;
  toggle(): void;
  changeSpeed(steps: number): void;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Shows a reel's frames. `goTo` may name a frame of a reel that is still loading. */
export function usePlayer(
  frames: Frames | undefined,
  reel: ReelFacts | undefined,
  firstFrame: number,
  opening = { isPlaying: false, speed: 1 },
): Player {
  const [shown, setShown] = useState<Shown>();
  const [isPlaying, setPlaying] = useState(opening.isPlaying);
  const [speed, setSpeed] = useState(opening.speed);
  const [moves, setMoves] = useState(0);
  const head = useRef({ frame: firstFrame, direction: 1, loading: Promise.resolve() as Promise<unknown> }).current;
  const within = (frame: number): number => (reel ? clamp(frame, reel.first, reel.last) : frame);

  useEffect(() => {
    if (!frames || !reel) return;
    let isCurrent = true;
    const show = (frame: Shown): void => {
      setShown(frame);
      frames.trim(frame.index);
    };

    async function rest(): Promise<void> {
      // A held key or a dragged slider asks for frames faster than they come. Only the latest is fetched.
      await head.loading;
      if (!isCurrent) return;
      const at = within(head.frame);
      const loading = frames!.get(at).then(show);
      head.loading = loading.catch(() => {});
      await loading;
      for (const ahead of AHEAD) if (isCurrent) await frames!.get(within(at + ahead * head.direction));
    }

    async function run(): Promise<void> {
      let frame = await frames!.get(within(head.frame));
      const startMs = performance.now() - (1000 * frame.time) / speed;
      const lateMs = (): number => performance.now() - startMs - (1000 * frame.time) / speed;
      let coming = within(frame.index + 1);
      while (isCurrent && frame.index < reel!.last) {
        const skipped = speed > EVERY_FRAME_SPEED ? Math.max(0, Math.floor((lateMs() * speed * reel!.fps) / 1000)) : 0;
        const next = frames!.get(coming);
        coming = within(Math.max(coming + 1, frame.index + 2 + skipped));
        frames!.get(coming);
        frame = await next;
        if (lateMs() < 0) await pause(-lateMs());
        if (!isCurrent) return;
        head.frame = frame.index;
        show(frame);
      }
      if (isCurrent) setPlaying(false);
    }

    (isPlaying ? run() : rest()).catch((error) => {
      if (!isCurrent) return;
      setPlaying(false);
      showProblem(error);
    });
    return () => {
      isCurrent = false;
    };
  }, [frames, isPlaying, speed, moves]);

  function goTo(frame: number): void {
    head.direction = Math.sign(frame - head.frame) || 1;
    head.frame = frame;
    setPlaying(false);
    setMoves((count) => count + 1);
  }

  return {
    shown: reel && shown && shown.index >= reel.first && shown.index <= reel.last ? shown : undefined,
    wanted: head.frame,
    isPlaying,
    speed,
    goTo,
    step: (by) => goTo(within(within(head.frame) + by)),
    toggle() {
      if (reel && head.frame >= reel.last) head.frame = reel.first;
      setPlaying(!isPlaying);
    },
    changeSpeed: (by) => setSpeed((now) => SPEEDS[clamp(SPEEDS.indexOf(now) + by, 0, SPEEDS.length - 1)]!),
  };
}
