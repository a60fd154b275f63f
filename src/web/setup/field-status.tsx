import { MM_PER_INCH } from '../../calibration/lengths.ts';
import type { View } from '../../server/setup/messages.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import type { Search } from './use-setup.ts';

interface Props {
  readonly search: Search;
  readonly view: View | undefined;
  readonly dragging: boolean;
  readonly throwing: boolean;
  /** Given while the picture of the empty board seems to have figures on it. */
  readonly onBare?: () => void;
}

const both = (mm: number): string => `${(mm / MM_PER_INCH).toFixed(1)} in (${Math.round(mm)} mm)`;

/** How the search for the field stands. */
export function FieldStatus({ search, view, dragging, throwing, onBare }: Props) {
  if (dragging) {
    return <Notice>Drag each ring to where a goal line meets the inside of a sideline. Arrow keys nudge it.</Notice>;
  }
  if (search.state === 'failed') return <Notice tone="problem">{search.cause}</Notice>;
  if (search.state !== 'found') {
    return <Notice>Take everything off the board. {search.state === 'looking' && 'Looking for the field…'}</Notice>;
  }
  if (view?.lost) {
    return <Notice tone="warning">The field is no longer where it was found. Clear the board and look again.</Notice>;
  }
  const { errorMm, lengthMm, widthMm, warnings, figures } = search.found;
  if (onBare) {
    return (
      <Notice tone="problem">
        {figures.length === 1 ? 'A figure is' : `${figures.length} figures are`} on the board, ringed in the picture.
        The referee needs to see it empty once: take everything off, then press Look again.{' '}
        <Button tone="quiet" onClick={onBare}>
          That is only paint
        </Button>
      </Notice>
    );
  }
  return (
    <>
      <Notice tone={warnings.length > 0 ? 'info' : 'good'}>
        Found the field to {errorMm.toFixed(2)} mm: {both(lengthMm)} by {both(widthMm)}. Check that the board is empty,
        the lines lie on the paint, and the dashes at the foot of the walls.
      </Notice>
      {view?.changed && !throwing && (
        <Notice tone="warning">The board has changed since. If it was not empty then, clear it and look again.</Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
}
