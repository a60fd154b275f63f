import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { reportHtml } from '../../../src/game/report/report.ts';
import { scratch } from '../../scratch.ts';
import { interceptionGame } from '../filmed.ts';
import { miss } from '../table.ts';

test('the report holds its pictures, needs nothing else, and shows what people typed as text', async () => {
  const { game, entry } = await interceptionGame();
  game.overrule(entry.id, [miss, { type: 'give-up' }], '"><script>alert(1)</script>');
  game.close();
  const html = await reportHtml(game);
  for (const part of ['Box score', 'aria-label="Drive chart"', ', overruled', '&#60;b&#62;=1+1'])
    expect(html).toContain(part);
  expect(html).not.toMatch(/<script|<b>=|<link|href=|url\(|src="(?!data:)/);
  const [, picture] = html.match(/src="data:image\/jpeg;base64,([^"]+)"/);
  expect(await sharp(Buffer.from(picture, 'base64')).metadata()).toMatchObject({ format: 'jpeg', width: 1050 });
});

test('a clip that cannot be read costs only its picture, and the report says so', async () => {
  const recording = join(scratch(), 'spoilt.mp4');
  writeFileSync(recording, 'not video');
  const { game } = await interceptionGame(scratch(), recording);
  game.close();
  expect(await reportHtml(game)).toMatch(/Attempt 1: interception.*clips could not be read: 1/s);
});
