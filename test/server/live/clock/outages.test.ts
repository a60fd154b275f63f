import { expect, test } from 'vitest';
import { newGame } from '../../../../src/rules/index.ts';
import { Outages } from '../../../../src/server/live/clock/outages.ts';

/** The board runs for a second, the picture is lost for `gap` seconds, and the referee then counts `seconds`. */
function afterGap(gap: number, seconds: number) {
  const [outages, state] = [new Outages(), newGame()];
  outages.see(0);
  outages.correct({ kind: 'phase', phase: 'board-on', time: 0, frame: 0 }, state);
  for (const time of [0.5, 1, 1 + gap]) outages.see(time);
  return outages.correct({ kind: 'events', events: [{ type: 'board', seconds }], time: 1 + gap, frame: 61 }, state);
}

test.each([31, 1])(
  'BASE-31: of a play with a 30 s outage counted as %i s, the second seen is charged and the rest asked',
  (count) => {
    const [seen, asked] = afterGap(30, count);
    expect(seen.events).toEqual([{ type: 'board', seconds: 1 }]);
    expect(asked.question.text).toContain('lost for 30 s');
    expect(asked.question.answers[0].events).toEqual([]);
  },
);

test('a few lost frames are charged, and nothing is asked', () => {
  expect(afterGap(0.2, 1.2)).toMatchObject([{ events: [{ type: 'board', seconds: 1.2 }] }]);
});
