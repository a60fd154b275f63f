import { expect, onTestFinished, test } from 'vitest';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { newGame } from '../../../src/rules/index.ts';
import { Analysis } from '../../../src/server/analysis/analysis.ts';
import { MAX_BACKLOG_SECONDS } from '../../../src/server/analysis/backlog.ts';
import { chunksOf, fixture, until } from '../live/table.ts';

async function analyse(file?: object) {
  const heard = { times: [], stale: [], warnings: [], failure: '' };
  const analysis = new Analysis(
    { table: await loadTable(fixture('calibration.json')), state: newGame(), unattended: false, file },
    {
      onSeen: ({ time }, _, isStale) => {
        heard.times.push(time);
        if (isStale) heard.stale.push(time);
      },
      onWarning: (text) => heard.warnings.push(text),
      onFail: (cause) => Object.assign(heard, { failure: cause }),
    },
  );
  onTestFinished(() => analysis.stop());
  return { analysis, heard };
}

test('past its bound the backlog is dropped with a warning, and the referee takes up the present', async () => {
  const [{ data }] = await chunksOf('run-04.mp4');
  const { analysis, heard } = await analyse();
  const last = MAX_BACKLOG_SECONDS + 8;
  for (let time = 0; time <= last; time++) analysis.push({ codec: 'h264', key: true, data, time });
  await until(() => heard.times.at(-1) === last);
  expect(heard.times).toEqual([0, 1, 2, 3, last - 3, last - 2, last - 1, last]);
  expect(heard.warnings).toEqual([expect.stringContaining('too far behind')]);
});

test('every frame that was waiting when a person changed the play is stale, and no later one', async () => {
  const [{ data }] = await chunksOf('run-04.mp4');
  const { analysis, heard } = await analyse();
  for (let time = 0; time < 10; time++) {
    analysis.push({ codec: 'h264', key: true, data, time });
    if (time === 2 || time === 6) analysis.overtake(newGame());
  }
  analysis.brief(newGame());
  await until(() => heard.times.length === 10);
  expect(heard.stale).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test('a file that cannot be read is a failure with its cause', async () => {
  const { heard } = await analyse({ path: fixture('calibration.json') });
  expect(await until(() => heard.failure)).toContain('calibration.json');
});
