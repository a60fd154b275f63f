// `refn apba` and `refn blood-bowl`: a subcommand for each topic, and the few that manage a match.
import { Command, Option } from 'commander';
import { dataFolder } from '../game/data-folder.ts';
import { type Aide, rulesIn } from '../house-rules/aide.ts';
import { AIDES, type AideName } from '../house-rules/aides.ts';
import { cite, listed } from '../house-rules/answer.ts';
import { type FieldLook, type Fields, LeftOut, type Typed } from '../house-rules/fields.ts';
import type { Match, Reply } from '../house-rules/match.ts';
import { MatchStore, NEW_MATCH } from '../house-rules/store.ts';
import { type MatchView, viewOf } from '../house-rules/view.ts';
import { Refusal } from '../refusal.ts';
import { print, warnOfTornLog } from './output.ts';

const kebab = (name: string): string => name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function optionFor(name: string, { kind, label, hint, options }: FieldLook): Option {
  const help = hint ? `${label}. ${hint}` : label;
  if (kind === 'flag') return new Option(`--${kebab(name)} [yes|no]`, help).preset('yes');
  const choices =
    options &&
    `${label}: ${listed(
      options.map(({ value }) => value),
      'or',
    )}.${hint ? ` ${hint}` : ''}`;
  return new Option(`--${kebab(name)} <${kind === 'team' ? 'home|away' : 'value'}>`, choices ?? help);
}

function withFields(command: Command, fields: Fields): Command {
  for (const [name, field] of Object.entries(fields)) command.addOption(optionFor(name, field));
  return command;
}

function consult(match: Match, topic: string, typed: Typed, anyway?: boolean): ReturnType<Match['consult']> {
  try {
    return match.consult(topic, typed, { anyway });
  } catch (error) {
    throw error instanceof LeftOut ? new Refusal(`${error.message} Give it with --${kebab(error.field)}.`) : error;
  }
}

const replyText = ({ lines, facts }: Reply): string =>
  [...(Array.isArray(facts.grid) ? facts.grid : []), ...lines.map(cite)].join('\n');

function nextSteps({ topics }: MatchView, { name }: Aide): string[] {
  return topics.filter(({ due }) => due).map((topic) => `Next: refn ${name} ${topic.name} (${topic.title})`);
}

function statusText(view: MatchView, aide: Aide): string {
  const { id, names, seed, status } = view;
  const rows = [{ label: '', ...names }, ...status.teams];
  const width = (key: 'label' | 'home') => Math.max(...rows.map((row) => row[key].length)) + 2;
  return [
    `Match ${id}, seed ${seed}. ${status.match.join('. ')}.`,
    ...rows.map(({ label, home, away }) => label.padEnd(width('label')) + home.padEnd(width('home')) + away),
    ...nextSteps(view, aide),
  ].join('\n');
}

export function aideCommand(name: AideName): Command {
  const aide = AIDES[name];
  const root = new Command(`refn ${name}`)
    .option('--match <id>', 'a match other than the latest')
    .option('--data <folder>', 'where matches are kept')
    .option('--anyway', 'log an entry that the aide has doubted')
    .option('--json', 'print one JSON value')
    .configureHelp({ showGlobalOptions: true });
  const options = () => root.opts<{ match?: string; data?: string; anyway?: boolean; json?: boolean }>();
  const store = () => new MatchStore(dataFolder(options().data), aide);
  const chosen = () => options().match ?? store().ids()[0];

  function find(how: 'read' | 'open'): Match {
    const id = chosen();
    if (!id)
      throw new Refusal(
        `There is no match yet. "refn ${name} new" starts one, and "refn ${name} --help" lists the rest.`,
      );
    const match = store()[how](id);
    if (match.journal.torn) warnOfTornLog();
    return match;
  }

  function show(match: Match): void {
    const view = viewOf(match);
    const { topics, players: _, log: __, ...standing } = view;
    print(
      options(),
      { ...standing, due: topics.filter(({ due }) => due).map(({ name }) => name) },
      statusText(view, aide),
    );
  }

  root.commandsGroup('The match:');
  withFields(root.command('new').description('start a match'), NEW_MATCH).action((typed: Typed) => {
    using match = store().create(typed);
    show(match);
  });
  root
    .command('show')
    .description('what the match has used up')
    .action(() => show(find('read')));
  root
    .command('log')
    .description('every answer that was logged')
    .action(() => {
      const { log } = viewOf(find('read'));
      print(
        options(),
        { log },
        log.map((reply) => `${reply.title}\n${replyText(reply).replaceAll(/^/gm, '  ')}`).join('\n') ||
          'Nothing is logged yet.',
      );
    });
  for (const [way, description] of [
    ['undo', 'take back the last entry'],
    ['redo', 'bring it back'],
  ] as const)
    root
      .command(way)
      .description(description)
      .action(() => {
        using match = find('open');
        match.journal[way]();
        show(match);
      });
  root
    .command('matches')
    .description('list the saved matches')
    .action(() => {
      const matches = store().list();
      print(
        options(),
        { matches },
        matches.map(({ id, title }) => `${id}  ${title}`).join('\n') || 'There is no match yet.',
      );
    });
  root
    .command('rules')
    .description('print the house rules and reminders')
    .argument('[id]')
    .action((id?: string) => {
      const rules = rulesIn(aide.book).filter((rule) => id === undefined || rule.id === id.toUpperCase());
      if (rules.length === 0) throw new Refusal(`There is no rule ${id}. "refn ${name} rules" lists them.`);
      print(options(), { rules }, rules.map((rule) => `${rule.id} (${rule.standing}) ${rule.text}`).join('\n'));
    });

  root.commandsGroup('The house rules:');
  for (const topic of aide.topics)
    withFields(root.command(topic.name).description(topic.title), topic.fields).action((typed: Typed) => {
      using match = chosen() ? find('open') : store().create();
      const reply = consult(match, topic.name, typed, options().anyway);
      const { lines, facts, logged, doubted } = reply;
      const rules = [...new Set(lines.flatMap(({ rules }) => rules))];
      const json = { ...facts, rules, lines, asks: lines.some(({ asks }) => asks), logged, doubted, match: match.id };
      const next = doubted ? ['Nothing is logged. If it is right, add --anyway.'] : nextSteps(viewOf(match), aide);
      print(options(), json, [replyText(reply), ...next].join('\n'));
    });

  // Commander's own default command would take a mistyped command for one of its arguments.
  return root
    .argument('[command]')
    .usage('[options] [command]')
    .action((stray?: string) => {
      if (stray) throw new Refusal(`There is no command called ${stray}. "refn ${name} --help" lists them.`);
      if (chosen()) show(find('read'));
      else print(options(), { id: null }, root.helpInformation().trimEnd());
    });
}
