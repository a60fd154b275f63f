import { Command } from 'commander';
import { parseJson } from '../../../input/json.ts';
import { onDisk } from '../../../journal/disk.ts';
import { Refusal } from '../../../refusal.ts';
import { print } from '../../output.ts';

/** A whole game is some 30 kB. */
const MAX_FILE_MB = 16;

export const situation = new Command('situation')
  .description('apply the rules to a starting state and a list of events')
  .argument('<file>', 'JSON: {start, events}, as in docs/engine.md')
  .option('--json', 'print one JSON value')
  .action(async (file: string, options: { json?: boolean }) => {
    const { cite, describeState } = await import('../../../rules/index.ts');
    const { firstProblem, shorthandFile } = await import('../../../rules/shorthand/format.ts');
    const { inShorthand, playShorthand } = await import('../../../rules/shorthand/play.ts');
    const { standingText } = await import('../../../rules/words.ts');

    const { data, error } = shorthandFile.safeParse(await readJson(file));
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

async function readJson(file: string): Promise<unknown> {
  const { decodeText, MB, readUpTo } = await import('../../../input/text.ts');
  return parseJson(decodeText(onDisk(`read ${file}`, () => readUpTo(file, MAX_FILE_MB * MB, 'a situation'))), file);
}
