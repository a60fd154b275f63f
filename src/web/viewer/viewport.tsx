import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pixel } from '../../calibration/units.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The part of a picture that a box shows. `unit` is the picture's pixels in one of the screen's. */
export interface Look {
  readonly centre: Pixel;
  readonly unit: number;
}

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const measure = () =>
      setSize({ width: element.current?.clientWidth || 1, height: element.current?.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Shows SVG made by the evidence module, which escapes every word that it draws. */
export const Drawing = ({ box, svg, label }: { box: readonly number[]; svg: string; label: string }) => (
  <svg viewBox={box.join(' ')} role="img" aria-label={label} dangerouslySetInnerHTML={{ __html: svg }} />
);

/** Beyond this, pixels are shown as squares: smoothing would suggest detail that the camera never had. */
const BLOCKY_UNIT = 1 / 5;

/** Part of a picture, with a drawing in the picture's pixels over it. `size` is the box's and `of` the picture's. */
export function Viewport(props: {
  picture?: ImageBitmap;
  of: Size;
  size: Size;
  look: Look;
  svg: string;
  label: string;
}) {
  const { picture, of, size, look } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [size.width * look.unit, size.height * look.unit];
  const [left, top] = [look.centre.u + 0.5 - width / 2, look.centre.v + 0.5 - height / 2];
  useLayoutEffect(() => {
    const pen = canvas.current!.getContext('2d')!;
    const scale = devicePixelRatio / look.unit;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.imageSmoothingEnabled = look.unit > BLOCKY_UNIT;
    if (picture) pen.drawImage(picture, -left * scale, -top * scale, of.width * scale, of.height * scale);
  }, [picture, left, top, width, height, look.unit]);
  return (
    <div class="viewport">
      <canvas
        ref={canvas}
        width={Math.round(size.width * devicePixelRatio)}
        height={Math.round(size.height * devicePixelRatio)}
      />
      <Drawing box={[left, top, width, height]} svg={props.svg} label={props.label} />
    </div>
  );
}
