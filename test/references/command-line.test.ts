// docs/command-line.md is printed from the commands' own help. `npm run docs` writes it again.
import { expect, test } from 'vitest';
import { NOTES } from '../../src/cli/notes.ts';
import { program } from '../../src/cli/program.ts';

/** Most commands take these, so they are described once. */
const SHARED = ['--data <folder>', '--json'];

const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function sectionOf(command, parents) {
  const help = command.createHelp();
  const path = [...parents, command.name()];
  const options = command.options.filter(({ flags }) => !SHARED.includes(flags));
  const shared = command.options.filter((option) => !options.includes(option)).map(({ flags }) => `[${flags}]`);
  const required = options.filter(({ mandatory }) => mandatory).map(({ flags }) => flags.replace(/^-\w, /, ''));
  const named = (argument) => `${argument.name()}${argument.variadic ? '...' : ''}`;
  const words = command.registeredArguments.map((each) => (each.required ? `<${named(each)}>` : `[${named(each)}]`));
  const rows = [
    ...command.registeredArguments.map((each) => [named(each), help.argumentDescription(each)]),
    ...options.map((option) => [option.flags, help.optionDescription(option)]),
  ].flatMap(([name, meaning]) => (meaning ? row(`\`${name}\``, meaning) : []));
  return [
    `${'#'.repeat(path.length)} ${path.join(' ')}`,
    sentence(command.description()),
    command.commands.length === 0 && `\`${[...path, ...words, ...required, ...shared].join(' ')}\``,
    rows.length > 0 && [row('Takes', 'Meaning'), row('---', '---'), ...rows].join('\n'),
    parents.length === 1 && NOTES[command.name()],
    ...command.commands.flatMap((child) => sectionOf(child, path)),
  ].filter(Boolean);
}

test('docs/command-line.md is the commands’ own help', async () => {
  const page = [
    '# The command line',
    'This page is printed from the commands by `npm run docs`. In a checkout, `npx refn` runs them. `--data` names the\nfolder where games and tables are kept.',
    NOTES.refn,
    ...program().commands.flatMap((command) => sectionOf(command, ['refn'])),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/command-line.md');
});
