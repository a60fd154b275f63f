import { expect, test } from 'vitest';
import { expectText, openPage, PHONE, startRefn } from './harness.ts';

/** Opens an aide from the start page on a phone, and starts a match. */
async function openAide(link, home, away) {
  const refn = await startRefn();
  const page = await openPage(refn.url, { viewport: PHONE });
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const latest = page.getByRole('region', { name: 'Latest' });

  /** Fills in a form and sends it. A string presses that button, and a pair types into that field. */
  async function send(form, ...entries) {
    for (const entry of entries)
      await (typeof entry === 'string' ? press(entry, form) : form.getByLabel(entry[0]).fill(entry[1]));
    await form.locator('[type=submit]').click();
  }
  async function consult(title, ...entries) {
    await press(title);
    await send(page.getByRole('dialog'), ...entries);
  }
  const step = (title, ...entries) => send(page.getByRole('region', { name: title }), ...entries);

  await page.getByRole('link', { name: link }).click();
  await step('New match', ['Home team', home], ['Away team', away], ['Seed', '7']);
  return { page, press, consult, step, latest, standing: page.getByRole('region', { name: 'The match' }) };
}

const fitsThePhone = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

test('a fake punt on a phone', async () => {
  const { page, press, consult, step, latest, standing } = await openAide('APBA Football', '<b>Bears</b>', 'Lions');
  await consult('Score and period', '4th quarter', ['Away score', '3']);
  await expectText(latest, '<b>Bears</b> counts as trailing');

  await consult('Kick or fake', '<b>Bears</b>', 'Punt', ['Line of scrimmage', '45'], 'Trick Play');
  await expectText(latest, 'Lions calls: kick or fake?');
  await page.reload();
  await expectText(latest, 'It shows a punt');
  expect(await page.locator('main').innerText()).not.toMatch(/Trick Play:|a fake\./);

  await step("The defense's call", 'Kick');
  await step('Play the fake', 'Pass', 'o8', 'FB');
  await expectText(page.getByRole('alert'), 'must run (APBA-6)');
  await step('Play the fake', 'Run');
  await expectText(latest, 'Draw Play, index B, column D. APBA-7');
  await press('APBA-7', latest);
  await expectText(latest, 'A direct snap is a Draw Play');
  await expectText(standing, 'Fake kickusedunused');
  await fitsThePhone(page);

  await press('Undo');
  await expectText(latest, 'The defense is fooled');
  await press('Undo');
  await expectText(standing, 'Fake kickunusedunused');
});

test('a Blood Bowl match on a phone', async () => {
  const { page, press, consult, step, latest, standing } = await openAide('Blood Bowl', 'Orcs', 'Elves');
  const dialog = page.getByRole('dialog');
  await expectText(
    page.getByRole('region', { name: 'Reminders' }).getByRole('list').first(),
    /BB-18.*BB-25.*BB-26.*BB-49.*BB-54/,
  );

  await consult('Active players', 'Orcs', ['Active players', 'Grot: 4, Snag']);
  await consult('Active players', 'Elves', ['Active players', 'Ael\nLir']);
  await consult(
    'The gate',
    ['Home fan factor', '2'],
    ['Away fan factor', '1'],
    ["Home coach's dice", '65'],
    ["Away coach's dice", '4'],
  );
  await expectText(latest, 'The gate is 15,000');

  await consult('Inducement budget', ['Home team value', '1000'], ['Away team value', '1300']);
  await consult('Buy inducements', 'Orcs', 'Extra apothecary 100k', ['How many', '2']);
  await consult('Buy inducements', 'Orcs', 'Extra apothecary 100k');
  await expectText(dialog.getByRole('alert'), '(BB-8)');
  await press('Close');

  await press('Who may intercept?');
  await press('8,5: empty');
  await press('8,12: empty');
  await expectText(dialog, 'BB-29');
  expect(await dialog.getByRole('button', { name: 'may intercept' }).count()).toBe(10);
  await press('Close');

  await consult('Foul', 'Orcs', ["Victim's armour", '7'], ['Armour roll', '22']);
  await consult('Reroll the foul', 'Team reroll', ['New armour roll', '63']);
  await expectText(latest, /armour breaks.*still sent off/);
  await step("The foul's injury roll", ['Injury roll', '64']);
  await consult('Casualty', 'Elves', [/^Victim$/, 'Lir'], ['Injury Table die', '2'], ['Inflicted by', 'Grot']);
  await step('Skill roll: Grot', ['Skill taken', 'Mighty Blow']);
  await expectText(standing, 'Grot: Mighty Blow');

  await consult('Star Player Points', 'Elves', ['Player', 'Ael'], 'Touchdown');
  await consult('End the match');
  await expectText(latest, 'Final: Orcs 0, Elves 1');
  await consult('Draw the MVPs', 'Elves');
  await expectText(latest, /The random MVP, out of 2.*The focused MVP, out of 1 who earned SPP, is Ael/);
  await fitsThePhone(page);
});

test('two phones share a match, and neither loses its typing', async () => {
  const { page, press, consult, latest, standing } = await openAide('Blood Bowl', 'Orcs', 'Elves');
  await consult('Active players', 'Orcs', ['Active players', '1: 5, 2']);
  await consult('Star Player Points', 'Orcs', ['Player', '1'], 'Touchdown');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('region', { name: 'Skill roll: Orcs #1' }).getByLabel('Skill taken').fill('Mighty');

  await consult('Casualty', 'Orcs', [/^Victim$/, '2'], ['Injury Table die', '6']);
  await expectText(other.getByRole('region', { name: 'The match' }), '#2: dead');
  expect(await other.getByLabel('Skill taken').inputValue()).toBe('Mighty');

  await consult('Star Player Points', 'Orcs', ['Player', '2'], 'Completion');
  await expectText(page.getByRole('dialog'), 'Orcs #2 is dead');
  await press('Enter it anyway');
  await expectText(standing, '#1: 8 (+3); #2: 1 (+1)');

  await press('Active players');
  await press('Orcs');
  expect(await page.getByRole('dialog').getByLabel('Active players').inputValue()).toBe('1: 5\n2');
  await press('Apply the rules', page.getByRole('dialog'));
  await expectText(latest, 'Orcs names #1 and #2 as active');
});
