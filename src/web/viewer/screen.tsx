import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pixel } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import type { Scene } from '../../review/overlays.ts';
import { Button } from '../design/button.tsx';
import { useKeys } from '../keys.ts';
import { type Ruler, rulerDrawing } from './drawn-by-hand.ts';
import { type Offset, useZoom } from './use-zoom.ts';
import { type Size, useSize, Viewport } from './viewport.tsx';

interface Props {
  readonly picture?: ImageBitmap;
  readonly size: Size;
  readonly scene?: Scene;
  /** The overlays, for a given number of the picture's pixels in one of the screen's. */
  readonly draw?: (unit: number) => string;
  /** What a drag does. The other button and two fingers always pan. */
  readonly tool: 'pan' | 'ruler' | 'mark';
  readonly magnifier: boolean;
  readonly onMark?: (pixel: Pixel) => void;
  /** What the zoom keys go toward. */
  readonly focus?: Pixel;
  readonly banner?: string;
}

const MAGNIFIER = { width: 170, height: 170 };
const MAGNIFIES = 4;
const ZOOM_STEP = 1.5;
const WHEEL_PIXELS_TO_DOUBLE = 350;

/** The picture, with zoom, pan, a magnifier, and whatever is drawn on it. */
export function Screen({ picture, size, scene, draw, tool, magnifier, onMark, focus, banner }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const box = useSize(element);
  const zoom = useZoom(size, box);
  const [pointer, setPointer] = useState<Offset>({ x: 0, y: 0 });
  const [ruler, setRuler] = useState<Ruler>();
  const down = useRef(new Map<number, Offset>()).current;
  useEffect(() => setRuler(undefined), [tool]);
  const [zoomOut, fit] = [1 / ZOOM_STEP, 0].map((factor) => () => zoom.change(factor));
  function zoomIn(): void {
    const { centre, unit } = zoom.look;
    const at = focus && { x: (focus.u - centre.u) / unit, y: (focus.v - centre.v) / unit };
    // Once the picture has been panned away from it, the middle is what is wanted.
    const isInView = at && Math.abs(at.x) <= box.width / 2 && Math.abs(at.y) <= box.height / 2;
    zoom.change(ZOOM_STEP, isInView ? at : undefined, { x: 0, y: 0 });
  }
  useKeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: fit }, { owner: () => element.current });

  function offsetOf({ clientX, clientY }: MouseEvent): Offset {
    const { left, top, width, height } = element.current!.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  function press(event: PointerEvent): void {
    const at = offsetOf(event);
    element.current!.setPointerCapture(event.pointerId);
    down.set(event.pointerId, at);
    setPointer(at);
    if (down.size > 1 || event.button !== 0) return;
    if (tool === 'ruler') setRuler([zoom.pixelAt(at), zoom.pixelAt(at)]);
    if (tool === 'mark') onMark?.(zoom.pixelAt(at));
  }

  function move(event: PointerEvent): void {
    const [from, to] = [down.get(event.pointerId), offsetOf(event)];
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (magnifier) setPointer(to);
    if (!from) return;
    down.set(event.pointerId, to);
    if (other) {
      const apart = ({ x, y }: Offset) => Math.hypot(x - other.x, y - other.y) || 1;
      const between = ({ x, y }: Offset) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      zoom.change(apart(to) / apart(from), between(from), between(to));
    } else if (tool === 'pan' || event.buttons !== 1) zoom.change(1, from, to);
    else if (tool === 'ruler') setRuler((now) => now && [now[0], zoom.pixelAt(to)]);
    else onMark?.(zoom.pixelAt(to));
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    zoom.change(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), offsetOf(event));
  }

  const drawn = (unit: number): string => (draw?.(unit) ?? '') + (ruler ? rulerDrawing(ruler, scene, unit) : '');
  const close = { centre: zoom.pixelAt(pointer), unit: zoom.look.unit / MAGNIFIES };
  // Beside the pointer, on the side with more room, so that no finger covers it.
  const beside = {
    left: box.width / 2 + pointer.x + (pointer.x > 0 ? -MAGNIFIER.width - 36 : 36),
    top: clamp(box.height / 2 + pointer.y - MAGNIFIER.height, 0, box.height - MAGNIFIER.height),
  };
  return (
    <div class="screen" style={`--shape: ${size.width / size.height}`}>
      <div
        ref={element}
        class={`glass ${tool === 'pan' && zoom.level === 1 && !magnifier ? 'still' : tool}`}
        onPointerDown={press}
        onPointerMove={move}
        onLostPointerCapture={(event) => down.delete(event.pointerId)}
        onWheel={wheel}
      >
        <Viewport
          {...{ picture }}
          of={size}
          size={box}
          look={zoom.look}
          svg={drawn(zoom.look.unit)}
          label="The frame"
        />
        {magnifier && (
          <div class="loupe" style={`left: ${beside.left}px; top: ${beside.top}px; width: ${MAGNIFIER.width}px`}>
            <Viewport
              {...{ picture }}
              of={size}
              size={MAGNIFIER}
              look={close}
              svg={drawn(close.unit)}
              label="Magnifier"
            />
          </div>
        )}
      </div>
      {banner && <p class="banner">{banner}</p>}
      <div class="zoom">
        {zoom.level > 1 && <output aria-label="Zoom">{zoom.level.toFixed(1)}×</output>}
        {zoom.level > 1 && <Button icon={Maximize} label="Fit the picture (0)" onClick={fit} />}
        {zoom.level > 1 && <Button icon={ZoomOut} label="Zoom out (-)" onClick={zoomOut} />}
        <Button icon={ZoomIn} label="Zoom in (+)" onClick={zoomIn} />
      </div>
    </div>
  );
}
