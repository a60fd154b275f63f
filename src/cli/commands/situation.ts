import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { onDisk } from '../../journal/disk.ts';
import { Refusal } from '../../refusal.ts';
import { print } from '../output.ts';

export const situation = new Command('situation')
  .description('apply the rules to a starting state and a list of events')
  .argument('<file>', 'JSON: {start, events}, as in docs/engine.md')
  .option('--json', 'print one JSON value')
  .action(async (file: string, options: { json?: boolean }) => {
    const { cite, describeState } = await import('../../rules/index.ts');
    const { firstProblem, shorthandFile } = await import('../../rules/shorthand/format.ts');
    const { inShorthand, playShorthand } = await import('../../rules/shorthand/play.ts');
    const { standingText } = await import('../../rules/words.ts');

    const { data, error } = shorthandFile.safeParse(readJson(file));
    if (!data) throw new Refusal(`${file} is not a situation (${firstProblem(error)}). It needs {start, events}.`);
    const played = playShorthand(data);
    if (!played.ok) {
      const { event, reason, rules } = played;
      if (event === null) throw new Refusal(`The start in ${file} is impossible. ${cite(reason, rules)}`);
      if (options.json) print(options, { refused: { event, reason, rules } }, '');
      throw new Refusal(`Event ${event}, counting from 0, is refused. ${cite(reason, rules)}`);
    }
    const { state, rulings } = played;
    const standing = state.next === 'final' ? [] : ['', standingText(state)];
    const lines =
      rulings.length > 0 ? rulings.map(({ text, rules }) => cite(text, rules)) : [`${describeState(state)}.`];
    print(options, { ...inShorthand(state), rulings }, [...lines, ...standing].join('\n'));
  });

function readJson(file: string): unknown {
  const bytes = onDisk(`read ${file}`, () => readFileSync(file));
  // Windows editors and shells save text as UTF-16, or put a mark before UTF-8. The decoder drops either mark.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(
      `${file} is not JSON (${(error as Error).message.replaceAll(/\s+/g, ' ')}). It needs {start, events}.`,
    );
  }
}
