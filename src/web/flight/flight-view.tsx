import { Rotate3d } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { reconstruct } from '../../evidence/reconstruction.ts';
import { api, type Reply } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Notice } from '../design/notice.tsx';
import { loadImage } from '../viewer/board-mesh.ts';
import type { Angle, Stage } from './stage.ts';
import './flight-view.css';

const ANGLES: Record<Angle, string> = { side: 'Side', contact: 'Contact', behind: 'Behind', above: 'Above' };
const TOUR_MS = 5000;
const AFTER_TOUR_MS = 2000;

interface Props {
  readonly gameId: string;
  readonly entry: number;
  /** With this it runs unattended: it tours the flight once, and then calls this. So does a failure. */
  readonly onShown?: () => void;
}

/** A call's throw or kick in three dimensions. */
export function FlightView({ gameId: id, entry, onShown }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [shown, setShown] = useState<{ stage: Stage } & Reply<'GET /api/games/:id/entries/:entry/flight'>>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      const [flight, { stage }] = await Promise.all([
        api('GET /api/games/:id/entries/:entry/flight', { params: { id, entry } }),
        import('./stage.ts'),
      ]);
      const staging = { ...flight.board, colours: flight.colours, emptyBoard: await loadImage(flight.board.picture) };
      if (isCurrent)
        setShown({ ...flight, stage: stage(canvas.current!, reconstruct(flight.call), staging, onShown && TOUR_MS) });
    }
    load().catch(({ message }: Error) => isCurrent && (onShown ? onShown() : setError(message)));
    return () => {
      isCurrent = false;
    };
  }, []);
  useEffect(() => {
    const timer = shown && onShown && setTimeout(onShown, TOUR_MS + AFTER_TOUR_MS);
    return () => {
      clearTimeout(timer);
      shown?.stage.dispose();
    };
  }, [shown]);

  if (error) return <Notice tone="problem">{error}</Notice>;
  const doubt = shown?.call.doubt;
  return (
    <figure class={doubt ? 'flight-view doubt' : 'flight-view'}>
      <canvas ref={canvas} role="img" aria-label="The flight in three dimensions" />
      {shown && (
        <figcaption>
          <b>{doubt ? 'In doubt · a reconstruction of the likeliest path' : 'Reconstruction'}</b>{' '}
          <span>
            {shown.isOverruled && 'Overruled. The camera had said: '}
            {shown.call.seen}
          </span>
        </figcaption>
      )}
      {shown && !onShown && (
        <div class="choice">
          {(Object.keys(ANGLES) as Angle[]).map((angle, place) => (
            <Button key={angle} shortcut={`${place + 1}`} onClick={() => shown.stage.lookFrom(angle)}>
              {ANGLES[angle]}
            </Button>
          ))}
        </div>
      )}
    </figure>
  );
}

/** A button that opens it. */
export function FlightButton(props: Omit<Props, 'onShown'>) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Rotate3d} onClick={() => setOpen(true)}>
        3D
      </Button>
      {isOpen && (
        <Dialog title="The flight in 3D" wide onClose={() => setOpen(false)}>
          <FlightView {...props} />
          <p class="muted">
            Drag to turn it, and pinch or scroll to zoom. It is worked out from the camera’s frames, not filmed. The
            ball’s height is known to within the shaded band, a pink ring is a bounce, and yellow marks the contact.
          </p>
        </Dialog>
      )}
    </>
  );
}
