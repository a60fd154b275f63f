import { MM_PER_INCH } from '../../calibration/lengths.ts';
import { Notice } from '../design/notice.tsx';
import type { Search } from './use-setup.ts';

const both = (mm: number): string => `${(mm / MM_PER_INCH).toFixed(1)} in (${Math.round(mm)} mm)`;

/** How the search for the field stands. */
export function FieldStatus({ search, lost, dragging }: { search: Search; lost: boolean; dragging: boolean }) {
  if (dragging) {
    return <Notice>Drag each ring to where a goal line meets the inside of a sideline. Arrow keys nudge it.</Notice>;
  }
  if (search.state === 'failed') return <Notice tone="problem">{search.cause}</Notice>;
  if (search.state !== 'found') {
    return <Notice>Take everything off the board. {search.state === 'looking' && 'Looking for the field…'}</Notice>;
  }
  if (lost)
    return <Notice tone="warning">The field is no longer where it was found. Clear the board and look again.</Notice>;
  const { errorMm, lengthMm, widthMm, warnings } = search.found;
  return (
    <>
      <Notice tone="good">
        Found the field, to {errorMm.toFixed(2)} mm. It is {both(lengthMm)} by {both(widthMm)}. The drawn lines should
        lie on the paint, and the dashed one at the foot of the walls.
      </Notice>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
}
