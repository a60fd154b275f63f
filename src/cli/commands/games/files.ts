import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import type { IfHere } from '../../../game/keeping/game-file.ts';
import { Refusal } from '../../../refusal.ts';
import { newGame } from '../../../rules/state.ts';
import { clockText, plural } from '../../../rules/words.ts';
import { print, warn } from '../../output.ts';
import {
  findGame,
  gameCommand,
  idOf,
  megabytes,
  type Options,
  openStore,
  playNumbered,
  storeCommand,
} from './saved.ts';

const DAY_MS = 24 * 3600 * 1000;

const importCommand = storeCommand('import', 'add a .refn file to the saved games')
  .argument('<file>')
  .addOption(
    new Option('--if-here <what>', 'if the game is saved already: keep both, replace it, or refuse if they differ')
      .choices(['copy', 'replace', 'refuse'])
      .default('copy'),
  )
  .action(async (file: string, options: Options & { ifHere: IfHere }) => {
    const { copyOf, differenceText, importGame } = await import('../../../game/keeping/game-file.ts');
    const store = await openStore(options);
    store.sweep();
    const id = await importGame(store, file, file, options);
    const sent = store.read(id);
    const here = copyOf(store, sent);
    const difference = here && differenceText(store.read(here), sent, file);
    const choice = 'Both are kept, and the newer counts in the standings. "refn games delete" removes either.';
    if (here)
      warn(
        `this game is already here, as ${here}: ${difference ? `${difference} ${choice}` : 'the standings count it once'}`,
      );
    print(options, { id }, id);
  });

const fixture = gameCommand('fixture', 'save a play as a test of the referee, for "refn replay"')
  .argument('<play>', 'its number, from "refn games show"')
  .option('-o, --output <folder>', 'where to put its folder (default: fixtures, in the data folder)')
  .option('--note <text>', 'what it shows')
  .action(async (name: string, number: string, options: Options & { output?: string; note?: string }) => {
    const { dataFolder } = await import('../../../game/data-folder.ts');
    const { replayFixture } = await import('../../../game/fixtures/replay.ts');
    const { saveFixture } = await import('../../../game/fixtures/save.ts');
    const game = await findGame(name, options, 'read');
    const parent = options.output ?? join(dataFolder(options.data), 'fixtures');
    const saved = await saveFixture(game, playNumbered(game, number).id, parent, {
      note: options.note,
      replay: replayFixture,
    });
    print(options, saved, `Saved ${saved.folder}: ${saved.calls.map(({ call }) => call).join(', ') || 'no call'}.`);
  });

function parseDays(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number of days.');
  return Number(text);
}

const prune = storeCommand('prune', 'delete clips to free space, and keep the logs')
  .argument('[game]', 'one game; or use --older-than')
  .option('--older-than <days>', 'every game begun at least this long ago', parseDays)
  .option('--all', 'also delete the clips of doubtful and overruled plays')
  .option('--dry-run', 'only say what would be deleted')
  .action(
    async (name: string | undefined, options: Options & { olderThan?: number; all?: boolean; dryRun?: boolean }) => {
      const { pruneClips } = await import('../../../game/files.ts');
      const { olderThan, dryRun } = options;
      if ((name === undefined) === (olderThan === undefined)) throw new Refusal('Name one game, or give --older-than.');
      const store = await openStore(options);
      const total = { clips: 0, bytes: 0 };
      for (const id of name ? [idOf(store, name)] : store.begunBefore(Date.now() - olderThan! * DAY_MS)) {
        try {
          using game = dryRun ? store.read(id) : store.open(id);
          const { clips, bytes } = pruneClips(game, options);
          total.clips += clips;
          total.bytes += bytes;
        } catch (error) {
          if (name || !(error instanceof Refusal)) throw error;
          warn(`not pruned: ${error.message}`);
        }
      }
      const what = `${plural(total.clips, 'clip')}, ${megabytes(total.bytes)}`;
      print(options, total, `${dryRun ? 'Would delete' : 'Deleted'} ${what}.`);
    },
  );

const repair = gameCommand('repair', 'repair a damaged log, keeping every undamaged line').action(
  async (name: string, options: Options) => {
    const { repairGame } = await import('../../../game/keeping/repair.ts');
    const store = await openStore(options);
    const id = idOf(store, name);
    const { said, ...repair } = repairGame(store, id);
    const { teams, settings } = store.read(id).setup;
    const ask = [
      `The guess is ${teams.home.name} v ${teams.away.name}, with quarters of ${clockText(newGame(settings))}.`,
      `Give or confirm it: refn games setup ${id} --home NAME --away NAME --set quarterSeconds=N`,
    ];
    print(options, repair, [...said, ...(repair.isSetupLost ? ask : [])].join('\n'));
  },
);

const remove = storeCommand('delete', 'delete a game and its clips, for good')
  .argument('<id>', 'in full')
  .action(async (id: string, options: Options) => {
    (await openStore(options)).remove(id);
    print(options, { id }, `Deleted ${id}.`);
  });

export const fileCommands = [importCommand, fixture, prune, repair, remove];
