import { useState } from 'preact/hooks';
import type { Measurements } from '../../../calibration/measurements.ts';
import type { Pixel } from '../../../calibration/units.ts';
import { api, apiUrl } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { BoardView, usualCorners } from '../../setup/board-view.tsx';
import type { Size } from '../../viewer/viewport.tsx';
import { type TableChoice, TableFields } from './table-fields.tsx';

interface Props {
  readonly id: string;
  readonly size: Size;
  /** The frame on the screen, which corners are given on. */
  readonly frame: number;
  readonly inUse?: Measurements;
  readonly needsCorners: boolean;
  readonly onChanged: () => Promise<unknown>;
  readonly onClose: () => void;
}

/** Calibrates a recording afresh, with measurements and, if the field cannot be found, its corners. */
export function TableDialog({ id, size, frame, inUse, needsCorners, onChanged, onClose }: Props) {
  const [choice, setChoice] = useState<TableChoice>({});
  const [pixels, setPixels] = useState<Pixel[] | undefined>(needsCorners ? usualCorners(size) : undefined);

  async function calibrate(): Promise<void> {
    const corners = pixels && !choice.table ? { frame, pixels } : undefined;
    await api('POST /api/games/:id/review/study', { params: { id }, body: { ...choice, corners } });
    await onChanged();
    onClose();
  }

  return (
    <Dialog title="The table" wide onClose={onClose}>
      <div class="columns" style="--column: 22rem">
        <div class="stack">
          <BoardView size={size} corners={pixels} onCorners={setPixels}>
            <img src={apiUrl('GET /api/games/:id/review/frames/:frame', { params: { id, frame }, query: {} })} alt="" />
          </BoardView>
          {pixels && <p class="muted">Drag each handle to where a goal line meets a sideline.</p>}
          <Button pressed={pixels !== undefined} onClick={() => setPixels(pixels ? undefined : usualCorners(size))}>
            Give the corners by hand
          </Button>
        </div>
        <div class="stack">
          <TableFields inUse={inUse} onChange={setChoice} />
          <Button tone="primary" disabled={!choice.table && !choice.measured} onClick={calibrate}>
            Calibrate and rule again
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
