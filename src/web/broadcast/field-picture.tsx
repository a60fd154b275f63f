import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Camera } from '../../calibration/camera.ts';
import type { EmptyBoard } from '../../server/live/footage/empty-board.ts';
import { loadImage } from '../viewer/board-mesh.ts';
import { type Lines, Straightener } from './straightener.ts';

interface Props {
  readonly picture?: ImageBitmap;
  readonly board?: EmptyBoard;
  /** The one that took `picture`. */
  readonly camera?: Camera;
  readonly lines: Lines;
}

function Plain({ picture }: Pick<Props, 'picture'>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!picture) return;
    Object.assign(canvas.current!, { width: picture.width, height: picture.height });
    canvas.current!.getContext('2d')!.drawImage(picture, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} role="img" aria-label="The camera’s picture" />;
}

function Straightened({ picture, board, camera = board.camera, lines }: Props & { board: EmptyBoard }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [straightener, setStraightener] = useState<Straightener | null>();
  const [resets, setResets] = useState(0);
  useEffect(() => {
    const gl = canvas.current?.getContext('webgl2', { antialias: false, depth: false });
    if (!gl) return setStraightener(null);
    // Over an evening a graphics card may be reset, as when a television is plugged in.
    canvas.current!.addEventListener('webglcontextlost', (event) => event.preventDefault(), { once: true });
    canvas.current!.addEventListener('webglcontextrestored', () => setResets(resets + 1), { once: true });
    loadImage(board.picture).then((empty) => setStraightener(new Straightener(gl, board, empty)));
  }, [board, resets]);
  useLayoutEffect(() => {
    if (picture) straightener?.draw(picture, camera, lines);
  }, [straightener, picture, camera, lines.line, lines.toGain]);
  if (straightener === null) return <Plain picture={picture} />;
  return <canvas ref={canvas} role="img" aria-label="The field, with its lines" />;
}

/** A picture of the table, straightened and cropped to the field. With no known field, or no WebGL, it is shown as it is. */
export const FieldPicture = ({ board, ...props }: Props) =>
  board ? <Straightened board={board} {...props} /> : <Plain picture={props.picture} />;
