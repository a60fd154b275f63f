import { maxBy } from '../../maths/statistics.ts';
import { inField, type KickHit } from '../../rules/index.ts';
import type { Course } from './course.ts';
import { endAgainst, endingOf } from './ending.ts';
import { against, whereText, yardsTo } from './ground.ts';
import { landingOf, touchback } from './kickoff.ts';
import type { IsPast } from './margins.ts';
import { endedBy, type KickReading, zoneText } from './reading.ts';
import { type FigureTouch, firstTouch } from './touches.ts';

/** ON-4. */
const ONSIDE_YARDS = 10;
const TEN_YARDS = { of: 'the ball past ten yards', doubt: 'close-to-ten-yards' } as const;

/** ON-4, ON-5, ON-9, ON-10. */
export function readOnside(course: Course, isPast: IsPast): KickReading {
  const ending = endingOf(course, isPast);
  const touch = firstTouch(course, ending.how === 'rest' ? Infinity : ending.time, () => true, isPast);
  const seconds = Math.round(100 * ((touch ?? ending).time - course.steps[0]!.time)) / 100;
  if (touch) return { ...touched(course, touch, isPast), seconds };
  if (ending.how === 'goal-line')
    return { ...touchback(landingOf(course, ending, isPast), ending), call: 'dead', at: ending.at, seconds };
  const seen = `Touched no one and ${ending.text}`;
  const untouched = { call: 'dead', seen, path: [], ...endedBy(ending), seconds } satisfies Partial<KickReading>;
  if (ending.how === 'out') return { ...untouched, label: `Untouched, ${zoneText(ending.end)}` };
  const { past, end } = endAgainst(course, ending, course.ground.line + ONSIDE_YARDS, TEN_YARDS, isPast);
  return { ...untouched, end, label: `Untouched, ${past ? 'past' : 'short of'} ten yards` };
}

function touched({ ground, steps }: Course, touch: FigureTouch, isPast: IsPast): KickReading {
  const { figure, time, at } = touch;
  const where = whereText(ground, at);
  const here = inField(yardsTo(ground, at));
  if (figure.side === 'defense') {
    const path: KickHit[] = [{ hit: 'opponent', at: here }];
    return {
      call: 'recovered',
      label: 'The receivers touched it first',
      seen: `Touched a receiver ${where}`,
      time,
      at,
      figure,
      path,
    };
  }
  // A ball that has gone ten yards and come back is free to the kickers too.
  const farthest = maxBy([touch, ...steps.filter((step) => step.time < time)], (step) => ground.downfield(step.at))!;
  const spot = { at: farthest.at, errorMm: touch.errorMm };
  const { past, yards } = against(ground, spot, ground.line + ONSIDE_YARDS, TEN_YARDS, isPast);
  const path: KickHit[] =
    farthest === touch || !past
      ? [{ hit: 'teammate', at: inField(Math.min(yards, farthest === touch ? Infinity : yardsTo(ground, at))) }]
      : [
          { hit: 'ground', at: inField(yards) },
          { hit: 'teammate', at: here },
        ];
  const label = `The kickers touched it ${past ? 'after' : 'inside'} ten yards`;
  const seen = `Touched one of the kickers ${where}, ${past ? 'after' : 'before'} it had gone ten yards`;
  return { call: past ? 'recovered' : 'illegal-onside', label, seen, time, at, figure, path };
}
