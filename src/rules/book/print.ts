import { RULES, type Rule } from './book.ts';

const STANDING = { refn: 'REFN', reading: 'reading', setting: 'setting' };

export const ruleText = ({ id, standing, text, settings }: Rule): string =>
  [`${id} (${STANDING[standing]}) ${text}`, ...settings.map((setting) => `  ${setting.text}`)].join('\n');

const PREFACE = `# The rules

These are the REFN rules as refn applies them. Every ruling cites its ids from this page, and \`refn rules KO-13\`
prints one. To apply them from a program or a file of events, see [the rules engine](engine.md).

| Standing | Meaning |
| --- | --- |
| REFN | The REFN rule set states it. |
| reading | The rule set is unclear or takes ordinary football for granted, and this is the meaning that refn applies. |
| setting | Leagues play it in different ways, so each game chooses. |

Whoever puts the ball in play is the **offense** for that play, kickers included. **Line** alone means scrimmage.
**Stripe** means the whole painted width of a goal line. A **try** follows a touchdown. The **U** is the crossbar and
uprights.

<!-- Printed by \`refn rules --markdown\` from src/rules/book. Edit the rules there. -->`;

function row({ id, standing, text, settings }: Rule): string {
  const options = settings.map((setting) => `<br>\`${setting.key}\` ${setting.text}`).join('');
  return `| ${id} | ${text}${options} | ${STANDING[standing]} |`;
}

/** The whole of docs/rules.md. */
export function bookAsMarkdown(): string {
  const chapters = [...new Set(RULES.map(({ chapter }) => chapter))].map((title) =>
    [
      `## ${title}`,
      '',
      '| Id | Rule | Standing |',
      '| --- | --- | --- |',
      ...RULES.filter(({ chapter }) => chapter === title).map(row),
    ].join('\n'),
  );
  return [PREFACE, ...chapters].join('\n\n');
}
