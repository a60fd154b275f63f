import { ChevronDown, ChevronUp, Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { stampText } from '../../review/stamp.ts';
import { Button } from '../design/button.tsx';
import { useKeys } from '../keys.ts';
import type { Player } from './use-player.ts';

export interface Span {
  readonly from: number;
  readonly to: number;
}

export const speedText = (speed: number): string => (speed < 1 ? `1/${1 / speed}×` : `${speed}×`);

/** Where a frame lies along a scrubber. */
export const along = ({ from, to }: Span, frame: number): string =>
  `${(100 * (frame - from)) / Math.max(1, to - from)}%`;

/** A slider over some frames. Its children are drawn along it. */
export function Scrubber(props: {
  label: string;
  kind: string;
  span: Span;
  player: Player;
  children?: ComponentChildren;
}) {
  const { label, span, player } = props;
  return (
    <div class={`scrubber ${props.kind}`}>
      <div aria-hidden>{props.children}</div>
      <input
        type="range"
        aria-label={label}
        min={span.from}
        max={span.to}
        value={player.shown?.index ?? span.from}
        onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
        // Left with the focus, it would keep Space and the page keys from the viewer.
        onPointerUp={(event) => event.currentTarget.blur()}
      />
    </div>
  );
}

interface Props {
  readonly player: Player;
  /** The play in view, or else the whole video. */
  readonly span: Span;
  /** What the outer buttons skip to. */
  readonly skipsTo?: string;
  readonly onPlay: (step: -1 | 1) => void;
  readonly onGoTo?: () => void;
  /** Shown in place of the frame's number and time. */
  readonly stamp?: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** As in Kinovea, a jump is a tenth of the stretch in view. */
const JUMP_SHARE = 0.1;

export function Transport({ player, span, skipsTo = 'play', onPlay, onGoTo, stamp, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const jump = Math.max(2, Math.round(JUMP_SHARE * (span.to - span.from)));
  const { shown } = player;
  useKeys(
    {
      Space: player.toggle,
      ArrowLeft: () => player.step(-1),
      ArrowRight: () => player.step(1),
      'Ctrl+ArrowLeft': () => player.step(-jump),
      'Ctrl+ArrowRight': () => player.step(jump),
      ArrowUp: () => player.changeSpeed(1),
      ArrowDown: () => player.changeSpeed(-1),
      Home: () => player.goTo(span.from),
      End: () => player.goTo(span.to),
      f: onGoTo,
    },
    { owner: () => element.current },
  );
  return (
    <div class="transport" ref={element}>
      <div class="buttons">
        <Button icon={SkipBack} label={`Previous ${skipsTo} (Page Up)`} onClick={() => onPlay(-1)} />
        <Button icon={StepBack} label="Back one frame (←)" onClick={() => player.step(-1)} />
        <Button
          tone="primary"
          icon={player.isPlaying ? Pause : Play}
          label={`${player.isPlaying ? 'Pause' : 'Play'} (Space)`}
          onClick={player.toggle}
        />
        <Button icon={StepForward} label="On one frame (→)" onClick={() => player.step(1)} />
        <Button icon={SkipForward} label={`Next ${skipsTo} (Page Down)`} onClick={() => onPlay(1)} />
      </div>
      <button type="button" class="stamp" title={onGoTo && 'Go to a frame (F)'} disabled={!onGoTo} onClick={onGoTo}>
        {shown ? (stamp ?? stampText(shown)) : 'Loading'}
      </button>
      <div class="speed">
        <Button tone="quiet" icon={ChevronDown} label="Slower (↓)" onClick={() => player.changeSpeed(-1)} />
        <output aria-label="Speed">{speedText(player.speed)}</output>
        <Button tone="quiet" icon={ChevronUp} label="Faster (↑)" onClick={() => player.changeSpeed(1)} />
      </div>
      {children}
    </div>
  );
}
