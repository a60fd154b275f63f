import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import type { RightCall } from '../../game/fixtures/fixture.ts';
import type { Graded } from '../../game/fixtures/grade.ts';
import type { Replayed } from '../../game/fixtures/replay.ts';
import { Refusal } from '../../refusal.ts';
import { print } from '../output.ts';

const BUNDLED = fileURLToPath(new URL('../../../fixtures', import.meta.url));

type Result = { readonly fixture: string } & (Replayed | { readonly grade: 'unreadable'; readonly reason: string });

function callText({ call, at, time, straddle }: RightCall): string {
  const where = at ? ` at ${[at.x, at.y].flatMap((yards) => yards?.toFixed(1) ?? [])}` : '';
  return `${call}${where}${straddle ? ' on the stripe' : ''}${time === undefined ? '' : `, ${time.toFixed(2)} s`}`;
}

const missText = ({ expected, got }: Graded): string =>
  `wanted ${expected ? callText(expected) : 'no call'}; got ${got ? `${callText(got)}: ${got.seen}` : 'no call'}`;

function resultText(result: Result): string {
  const details =
    result.grade === 'unreadable'
      ? [result.reason]
      : [
          ...result.calls.filter(({ grade }) => grade !== 'right').map(missText),
          ...(result.endedAs ? [`ended as: ${result.endedAs}`] : []),
        ];
  return [`${result.grade.padEnd(10)} ${result.fixture}`, ...details.map((line) => `${' '.repeat(13)}${line}`)].join(
    '\n',
  );
}

export const replay = new Command('replay')
  .description('referee saved fixtures again; exits 1 unless every call is reproduced')
  .argument('[folder]', 'a folder of fixtures, or one fixture (default: those that come with refn)')
  .option('--json', 'print one JSON value')
  .action(async (folder: string | undefined, options: { json?: boolean }) => {
    const { FIXTURE_ENDING, findFixtures } = await import('../../game/fixtures/fixture.ts');
    const { replayFixture } = await import('../../game/fixtures/replay.ts');
    const paths = findFixtures(folder ?? BUNDLED);
    if (paths.length === 0) throw new Refusal(`There is no ${FIXTURE_ENDING} file in ${folder ?? BUNDLED}.`);

    const fixtures: Result[] = [];
    for (const path of paths) {
      const replayed = await replayFixture(path).catch((error) => {
        if (error instanceof Refusal) return { grade: 'unreadable', reason: error.message } as const;
        throw error;
      });
      fixtures.push({ fixture: relative(folder ?? BUNDLED, path) || path, ...replayed });
      if (!options.json) console.log(resultText(fixtures.at(-1)!));
    }

    const calls = fixtures.flatMap((result) => ('calls' in result ? result.calls : []));
    const [right, withheld, wrong] = ['right', 'withheld', 'wrong'].map(
      (g) => calls.filter((c) => c.grade === g).length,
    );
    const traced = fixtures.filter((result) => 'footage' in result && result.footage === 'ray-traced').length;
    const tally = `Calls: ${right} right, ${withheld} withheld, ${wrong} wrong. Fixtures: ${paths.length}, ${traced} ray-traced.`;
    print(options, { right, withheld, wrong, fixtures }, tally);
    const failed = fixtures.filter(({ grade }) => grade !== 'right').length;
    if (failed > 0) throw new Refusal(`Not reproduced: ${failed} of ${paths.length}.`);
  });
