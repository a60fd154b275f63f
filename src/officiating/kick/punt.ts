import { inField, type KickHit } from '../../rules/index.ts';
import type { Course } from './course.ts';
import { endAgainst, endingOf } from './ending.ts';
import { whereText, yardsTo } from './ground.ts';
import type { IsPast } from './margins.ts';
import { endedBy, type KickReading, zoneText } from './reading.ts';
import { firstTouch, hitOn, hitOnTheFly } from './touches.ts';

/** PUNT-8, PUNT-12: the receivers' 35. */
const TOUCHBACK_LINE = 65;
const THE_35 = { of: 'the crossing past the 35', doubt: 'close-to-the-35' } as const;

export function readPunt(course: Course, isPast: IsPast): KickReading {
  const { ground, contacts } = course;
  const ending = endingOf(course, isPast);
  const flying = hitOnTheFly(course, isPast);
  const block = flying?.blocks ? flying : undefined;

  const until = ending.how === 'rest' ? Infinity : ending.time;
  const touch = block ? undefined : firstTouch(course, until, ({ side }) => side === 'defense', isPast);
  if (touch) {
    const { figure, time } = touch;
    const bounce: KickHit[] = touch.onTheFly ? [] : [{ hit: 'ground', at: inField(yardsTo(ground, contacts[0]!.at)) }];
    const path = [...bounce, flying?.touch.figure === figure ? flying.hit : hitOn(course, touch)];
    const seen = `Touched a returner ${whereText(ground, figure.centre)}, ${touch.onTheFly ? 'on the fly' : 'after a bounce'}`;
    // PUNT-15: some tables move the returner to the ball.
    const end = ending.how === 'rest' ? ending.end : undefined;
    return { call: 'returnable', label: 'Touched a returner', seen, time, at: figure.centre, figure, path, end };
  }

  const { past, end } =
    ending.how === 'out' ? endAgainst(course, ending, TOUCHBACK_LINE, THE_35, isPast) : { ...ending, past: false };
  const nosedOver = end.at.zone === 'stripe' && end.at.goal === 'far' && end.at.partPast === true;
  const isTouchback = ending.how === 'goal-line' || past || nosedOver;
  const result = isTouchback ? 'touchback' : `dead ${zoneText(end)}`;
  const ended = { ...endedBy(ending), end };
  if (block) {
    const { figure, time } = block.touch;
    const seen = `Blocked ${whereText(ground, figure.centre)}, and ${ending.text}`;
    return { ...ended, call: 'blocked', label: `Blocked, ${result}`, seen, time, path: [block.hit], blocker: figure };
  }
  const seen = `Touched no returner and ${ending.text}`;
  return { ...ended, call: isTouchback ? 'major-touchback' : 'dead', label: `Untouched, ${result}`, seen, path: [] };
}
