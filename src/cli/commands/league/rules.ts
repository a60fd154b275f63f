import { Command, Option } from 'commander';
import { Refusal } from '../../../refusal.ts';
import { print } from '../../output.ts';

export const rules = new Command('rules')
  .description('print the rules as refn applies them')
  .argument('[ids...]', 'rules such as KO-13, or chapters such as KO; all of them if none is given')
  .option('--json', 'print one JSON value')
  .addOption(new Option('--markdown', 'print the whole book, as in docs/rules.md').conflicts('json'))
  .action(async (ids: string[], options: { json?: boolean; markdown?: boolean }) => {
    const { RULES } = await import('../../../rules/book/book.ts');
    const { bookAsMarkdown, ruleText } = await import('../../../rules/book/print.ts');
    if (options.markdown) return console.log(bookAsMarkdown());

    const chapterOf = (id: string) => id.split('-')[0];
    const named = (name: string) => {
      const wanted = name.toUpperCase();
      const found = RULES.filter(({ id }) => id === wanted || chapterOf(id) === wanted);
      if (found.length > 0) return found;
      const near = RULES.filter(({ id }) => chapterOf(id) === chapterOf(wanted));
      const chapters = [...new Set(RULES.map(({ id }) => chapterOf(id)))].join(', ');
      const hint =
        near.length > 0
          ? `That chapter runs from ${near[0]?.id} to ${near.at(-1)?.id}`
          : `The chapters are ${chapters}`;
      throw new Refusal(`There is no rule ${name}. ${hint}.`);
    };
    const found = ids.length > 0 ? ids.flatMap(named) : RULES;
    print(options, { rules: found }, found.map(ruleText).join('\n'));
  });
