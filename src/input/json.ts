import { Refusal } from '../refusal.ts';

/** A situation that holds a whole season has fewer. Parsing takes time and memory by the value, not by the byte. */
const MAX_VALUES = 200_000;

/** What people put in JSON by hand, or an editor puts there for them. Each is sought outside the strings. */
const SLIPS: readonly [RegExp, string][] = [
  [/[“”„‘’]/, 'has curly quotes. Use straight ones ("), and turn off smart quotes in the editor'],
  [/'/, 'has single quotes. Use double ones (")'],
  [/\/[/*]|#/, 'has a comment. Remove it'],
  [/,(?=\s*[\]}])/, 'has a comma after the last item. Remove it'],
  [/(?<=:\s*-?\d+),\d/, 'has a decimal comma. Use a point'],
  [/[^\S \t\r\n]/, 'has a no-break space, as from a web page. Type a plain space'],
];

/** Parses JSON that a person may have edited. `source` names it in refusals. */
export function parseJson(text: string, source: string): unknown {
  if (hasTooManyValues(text))
    throw new Refusal(
      `${source} holds over ${MAX_VALUES.toLocaleString('en')} values. Check that it is the right file.`,
    );
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Refusal(`${source} is not JSON: ${causeIn(text, error as Error)}.`, { cause: error });
  }
}

function hasTooManyValues(text: string): boolean {
  const start = /[[{,]/g;
  for (let count = 0; start.test(text); ) if (++count > MAX_VALUES) return true;
  return false;
}

function causeIn(text: string, { message }: Error): string {
  if (text.trim() === '') return 'it is empty';
  if (text.startsWith('{\\rtf')) return 'it is rich text. Save it as plain text';
  if (!/^\s*[[{/#]/.test(text)) return 'it does not begin with a brace. Check that it is the right file';
  const lineAt = (index: number): string => `line ${text.slice(0, index).split('\n').length}`;
  const bare = text.replaceAll(/\\./g, '  ').replaceAll(/"[^"\n]*"/g, (string) => '"'.repeat(string.length));
  for (const [slip, cause] of SLIPS) {
    const index = bare.search(slip);
    if (index >= 0) return `${lineAt(index)} ${cause}`;
  }
  const [, position] = /at position (\d+)/.exec(message) ?? [];
  if (position === undefined ? message.includes('end of JSON') : Number(position) >= text.trim().length)
    return 'it is cut off, or a closing bracket is missing';
  if (position === undefined) return message.replaceAll(/[\s\p{Cc}]+/gu, ' ').replace(/ is not valid JSON$/, '');
  return `${lineAt(Number(position) + text.search(/\S/))}: ${message.replace(/ (in|after) JSON at.*/s, '')}`;
}

/** The same for one of refn's own files, whose `version` may be up to `newest`. */
export function parseVersioned(text: string, source: string, newest: number): unknown {
  const json = parseJson(text, source) as { version?: unknown } | null;
  if (Number(json?.version) > newest)
    throw new Refusal(`${source} was written by a newer version of refn (format ${json?.version}). Update refn.`);
  return json;
}
