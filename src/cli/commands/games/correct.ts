// Putting a game right from the command line. Each command shows what it changes, and `--dry-run` saves nothing.
import { Argument, type Command, Option } from 'commander';
import type { Correction } from '../../../game/correct/correction.ts';
import type { Later } from '../../../game/correct/later-plays.ts';
import type { Game } from '../../../game/game.ts';
import { Refusal } from '../../../refusal.ts';
import { plural } from '../../../rules/words.ts';
import { print } from '../../output.ts';
import { changeOf, EVENTS, parseEvents } from './keep.ts';
import { findGame, gameCommand, type Options, playNumbered } from './saved.ts';

interface CorrectingOptions extends Options {
  readonly later?: Later;
  readonly dryRun?: boolean;
  readonly note?: string;
  readonly after?: string;
}

const PLAY = 'its number, from "refn games show"';

const correcting = (name: string, description: string): Command =>
  gameCommand(name, description)
    .addOption(
      new Option(
        '--later <how>',
        'later plays stand as played, or are counted again (default: counted again unless that loses any)',
      ).choices(['stand', 'recount']),
    )
    .option('--dry-run', 'only show what it would change');

async function correct(name: string, options: CorrectingOptions, correctionOf: (game: Game) => Correction) {
  const { corrected } = await import('../../../game/correct/correction.ts');
  const { previewOf, previewText } = await import('../../../game/correct/preview.ts');
  using game = await findGame(name, options, options.dryRun ? 'read' : 'open');
  const correction = correctionOf(game);
  const draft = corrected(game, correction, options.later);
  const preview = previewOf(game, draft);
  const { value, lines } = await changeOf(draft, 'entry' in correction ? draft.entry(correction.entry) : undefined);
  if (!options.dryRun) game.adopt(draft);
  const outcome = options.dryRun ? 'Nothing was saved.' : 'Saved. "refn games undo" takes it back.';
  print(
    options,
    { ...value, preview, saved: !options.dryRun },
    [...previewText(preview), ...lines, outcome].join('\n'),
  );
}

/** What comes after a play, for something to be put before. */
function following(game: Game, number: string | undefined): number | undefined {
  if (number === undefined) return undefined;
  const { plays } = game;
  return plays[plays.indexOf(playNumbered(game, number)) + 1]?.id;
}

const overrule = correcting('correct', 'overrule any entry')
  .argument('<entry>', 'its number, from "refn games log"')
  .argument('<events>', `${EVENTS}; [] strikes the entry out`)
  .option('--note <text>', 'why')
  .action((name: string, entry: string, events: string, options: CorrectingOptions) =>
    correct(name, options, () => ({
      kind: 'overrule',
      entry: Number(entry),
      events: parseEvents(events),
      note: options.note,
    })),
  );

const replace = correcting('replace', 'say what happened in a play instead')
  .argument('<play>', PLAY)
  .argument('<events>', `${EVENTS}; [] removes the play`)
  .option('--note <text>', 'why')
  .action((name: string, number: string, text: string, options: CorrectingOptions) =>
    correct(name, options, (game) => {
      const [play, events] = [playNumbered(game, number).id, parseEvents(text)];
      return events.length === 0 ? { kind: 'remove', play } : { kind: 'replace', play, events, note: options.note };
    }),
  );

const add = correcting('add', 'add a play that was forgotten')
  .argument('<play>', 'the number that it is to have')
  .argument('<events>', EVENTS)
  .action((name: string, number: string, events: string, options: CorrectingOptions) =>
    correct(name, options, (game) => ({
      kind: 'insert',
      before: playNumbered(game, number).id,
      events: parseEvents(events),
    })),
  );

const seconds = correcting('seconds', 'change how long the board ran in a play')
  .argument('<play>', PLAY)
  .argument('<seconds>')
  .action((name: string, number: string, text: string, options: CorrectingOptions) =>
    correct(name, options, (game) => {
      const seconds = Number(text.replace(',', '.'));
      if (!(seconds >= 0 && seconds <= 3600)) throw new Refusal('Give the seconds as a number from 0 to 3600.');
      return { kind: 'seconds', play: playNumbered(game, number).id, seconds };
    }),
  );

const end = correcting('end', 'say that the quarter, the half or the game ends here')
  .addArgument(new Argument('[period]').choices(['quarter', 'half', 'game']).default('game'))
  .option('--after <play>', 'the play that it ended with (default: the last)')
  .action((name: string, of: 'quarter' | 'half' | 'game', options: CorrectingOptions) =>
    correct(name, options, (game) => ({
      kind: 'insert',
      before: following(game, options.after),
      events: [{ type: 'end', of }],
    })),
  );

const questions = gameCommand('questions', 'list the open questions and doubts')
  .option('--accept', 'settle them all as the camera had them')
  .action(async (name: string, options: Options & { accept?: boolean }) => {
    const { acceptQuestions, openQuestions } = await import('../../../game/correct/questions.ts');
    using game = await findGame(name, options, options.accept ? 'open' : 'read');
    const open = openQuestions(game);
    if (options.accept) acceptQuestions(game);
    const lines = open.map(
      ({ entry, play, text, likeliest }) =>
        `Entry ${entry}${play ? `, play ${play}` : ''}: ${text}\n  ${options.accept ? 'Accepted' : 'Likeliest'}: ${likeliest}`,
    );
    const count = `${plural(open.length, 'question')} ${options.accept ? 'accepted' : 'open'}.`;
    print(options, { questions: open }, [...lines, count].join('\n'));
  });

export const correctCommands = [overrule, replace, add, seconds, end, questions];
