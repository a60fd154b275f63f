import { expect, onTestFinished, test } from 'vitest';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { Analysis } from '../../../src/server/analysis/analysis.ts';
import { MAX_BACKLOG_SECONDS } from '../../../src/server/analysis/backlog.ts';
import { chunksOf, fixture, until } from '../live/table.ts';

async function analyse(file?: object) {
  const heard = { times: [], warnings: [], failure: '' };
  const analysis = new Analysis(
    { table: await loadTable(fixture('calibration.json')), file },
    {
      onSeen: ({ time }) => heard.times.push(time),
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

test('a file that cannot be read is a failure with its cause', async () => {
  const { heard } = await analyse({ path: fixture('calibration.json') });
  expect(await until(() => heard.failure)).toContain('calibration.json');
});
