import { figureColumns, type Sheet } from '../../game/record/sheets.ts';
import { Notices } from '../design/notice.tsx';

export function SheetTable({ sheet }: { sheet: Sheet }) {
  const classes = figureColumns(sheet).map((isFigure) => (isFigure ? 'figure' : undefined));
  return (
    <div class="sheet">
      <table>
        <thead>
          <tr>
            {sheet.columns.map((column, place) => (
              <th key={place} scope="col" class={classes[place]}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map((row, line) => (
            <tr key={line}>
              {row.map((cell, place) => (
                <td key={place} class={classes[place]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Notices tone="warning" of={sheet.notes ?? []} />
    </div>
  );
}
