import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { listTables, loadNamedTable, saveNamedTable } from '../../../src/server/setup/tables.ts';
import { scratch } from '../../scratch.ts';
import { testApp } from '../running.ts';

const table = await loadTable('calibration/sample.json');

test.each(['Den', '../x', '..', 'C:\\board', '100%25', 'NUL', '<b>=1+1</b>', 'Küche 🏈'])(
  'a table named %s keeps its name and stays in its folder',
  async (name) => {
    const data = scratch();
    await saveNamedTable(data, name, table);
    expect(readdirSync(data)).toEqual(['tables']);
    expect(readdirSync(join(data, 'tables'))).toEqual([expect.stringMatching(/^(?!NUL)[^./\\:<>]+\.json$/)]);
    expect(await listTables(data)).toMatchObject([{ name }]);
    expect((await loadNamedTable(data, name)).field).toEqual(table.field);
  },
);

test.each([' ', '🏈'.repeat(20)])('the name %j is refused', async (name) => {
  await expect(saveNamedTable(scratch(), name, table)).rejects.toThrow(/Give the table a/);
});

test('a link to a table that has gone hides no other', async () => {
  const data = scratch();
  await saveNamedTable(data, 'Den', table);
  symlinkSync(join(data, 'moved'), join(data, 'tables', 'Attic.json'), 'junction');
  expect(await listTables(data)).toMatchObject([{ name: 'Den' }]);
});

test('a table is listed until it is deleted, and is then a 404', async () => {
  const dataFolder = scratch();
  const app = await testApp({ dataFolder });
  const remove = () => app.inject({ method: 'DELETE', url: '/api/tables?name=Den' });
  await saveNamedTable(dataFolder, 'Den', table);
  expect((await app.inject('/api/tables')).json()).toMatchObject([{ name: 'Den' }]);
  expect((await remove()).statusCode).toBe(200);
  expect((await app.inject('/api/tables')).json()).toEqual([]);
  expect((await remove()).statusCode).toBe(404);
});
