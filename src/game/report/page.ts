// The parts of a page that has no script and nothing to fetch.
import { figureColumns, type Sheet } from '../record/sheets.ts';
import { type Markup, markup } from './markup.ts';
import { STYLE } from './style.ts';

export function table(sheet: Sheet): Markup {
  const classes = figureColumns(sheet).map((isFigure) => isFigure && markup` class="figure"`);
  return markup`<div class="scrolls"><table>
    <tr>${sheet.columns.map((column, place) => markup`<th${classes[place]}>${column}</th>`)}</tr>
    ${sheet.rows.map((row) => markup`<tr>${row.map((cell, place) => markup`<td${classes[place]}>${cell}</td>`)}</tr>`)}
  </table></div>${sheet.notes?.map((note) => markup`<p class="remark">${note}</p>`)}`;
}

export const section = (title: string, content: Markup | Markup[]): Markup =>
  markup`<section><h2>${title}</h2>${content}</section>`;

export const page = (title: string, content: Markup): string =>
  markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head>
<body><main>
  ${content}
</main></body></html>
`.text;
