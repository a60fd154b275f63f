import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Outline } from '../../calibration/overlay.ts';
import type { Pixel } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import './board-view.css';

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Props {
  /** Of the picture, in its own pixels. */
  readonly size: Size;
  /** The picture: an `img`, a `video` or a `canvas`. */
  readonly children: ComponentChildren;
  readonly outlines?: readonly Outline[];
  /** Places to draw attention to. */
  readonly ringed?: readonly Pixel[];
  /** With these, four handles can be dragged, or nudged with the arrow keys, under a magnifier. */
  readonly corners?: readonly Pixel[];
  readonly onCorners?: (corners: Pixel[]) => void;
}

/** Where the corners of a field that fills the picture would be. */
export const usualCorners = ({ width, height }: Size): Pixel[] =>
  [
    [0.2, 0.15],
    [0.8, 0.15],
    [0.8, 0.85],
    [0.2, 0.85],
  ].map(([u, v]) => ({ u: u! * width, v: v! * height }));

const NUDGES: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A picture of the board, with the found lines drawn on it. */
export function BoardView({ size, children, outlines = [], ringed = [], corners = [], onCorners }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<number>();
  const { width, height } = size;
  const move = (index: number, du: number, dv: number): void => {
    const { u, v } = corners[index]!;
    onCorners?.(corners.with(index, { u: clamp(u + du, 0, width - 1), v: clamp(v + dv, 0, height - 1) }));
  };
  /** From the corner to where it was grabbed, so that it does not jump under the finger. */
  const grip = useRef<Pixel>({ u: 0, v: 0 });
  const fromCorner = (event: PointerEvent, { u, v }: Pixel): Pixel => {
    const box = frame.current!.getBoundingClientRect();
    return {
      u: ((event.clientX - box.left) * width) / box.width - u,
      v: ((event.clientY - box.top) * height) / box.height - v,
    };
  };
  const magnified = held === undefined ? undefined : corners[held];

  return (
    <div class="board-view" ref={frame} style={`--shape: ${width / height}`}>
      {children}
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={outlines.length > 0 ? 'The lines that were found' : 'The board'}
      >
        {outlines.map(({ kind, path }, i) => (
          <path key={i} class={kind} d={path} />
        ))}
        {ringed.map(({ u, v }, i) => (
          <circle key={i} cx={u} cy={v} r={width / 50} />
        ))}
      </svg>
      {corners.map((corner, i) => (
        <button
          key={i}
          type="button"
          class="corner"
          aria-label={`Corner ${i + 1}`}
          style={{ left: `${(100 * (corner.u + 0.5)) / width}%`, top: `${(100 * (corner.v + 0.5)) / height}%` }}
          onFocus={() => setHeld(i)}
          onBlur={() => setHeld(undefined)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            grip.current = fromCorner(event, corner);
            setHeld(i);
          }}
          onPointerMove={(event) => {
            if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
            const { u, v } = fromCorner(event, corner);
            move(i, u - grip.current.u, v - grip.current.v);
          }}
          onKeyDown={(event) => {
            const [du, dv] = NUDGES[event.key] ?? [];
            if (du === undefined || dv === undefined) return;
            event.preventDefault();
            const step = event.shiftKey ? 10 : 1;
            move(i, du * step, dv * step);
          }}
        />
      ))}
      {magnified && (
        <Magnifier at={magnified} size={size} picture={() => frame.current?.querySelector('img, video, canvas')} />
      )}
    </div>
  );
}

const MAGNIFIER_PX = 320;
/** The share of the picture's width that the magnifier shows: two yard lines or so. */
const MAGNIFIED_SHARE = 0.06;

/** Sits in the middle of the picture, where no corner is, and so no finger. */
function Magnifier({ at, size, picture }: { at: Pixel; size: Size; picture: () => Element | null | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const [pen, source] = [canvas.current!.getContext('2d')!, picture()];
    const zoom = MAGNIFIER_PX / (MAGNIFIED_SHARE * size.width);
    const [left, top] = [at.u, at.v].map((middle) => MAGNIFIER_PX / 2 - zoom * (middle + 0.5));
    pen.clearRect(0, 0, MAGNIFIER_PX, MAGNIFIER_PX);
    if (source) pen.drawImage(source as CanvasImageSource, left!, top!, zoom * size.width, zoom * size.height);
  });
  return (
    <div class="magnifier" role="img" aria-label="The corner, magnified">
      <canvas ref={canvas} width={MAGNIFIER_PX} height={MAGNIFIER_PX} />
    </div>
  );
}
