import { inField, type KickHit } from '../../rules/index.ts';
import { LANDING_LINE } from '../../rules/kicks/kickoff.ts';
import type { Course } from './course.ts';
import { endingOf, type KickEnding } from './ending.ts';
import { against, whereText } from './ground.ts';
import type { IsPast } from './margins.ts';
import { endedBy, type KickReading, zoneText } from './reading.ts';

/** KO-9: a ball on the line has not passed it, and a yard line is about twice this wide. */
const HALF_LINE_MM = 0.6;

/** Where the ball first came down, unless it was out of play by then. A figure is only a place to land (KO-20). */
export function landingOf(
  course: Course,
  ending: KickEnding,
  isPast: IsPast,
): { hit: KickHit; short: boolean; text: string } | undefined {
  const { ground, contacts } = course;
  const [first] = contacts;
  if (!first || (ending.how === 'out' && first.time > ending.time)) return undefined;
  const spot = { at: first.at, errorMm: first.errorMm.x };
  const { lengthMm, stripeMm } = ground.field;
  const overOnTheFly =
    ending.how === 'goal-line' &&
    isPast({
      of: 'the landing past the goal line',
      doubt: 'close-to-goal-line',
      mm: ground.downfield(first.at) - ground.ballRadius.mm - lengthMm - stripeMm / 2,
      errorMm: Math.hypot(spot.errorMm, ground.ballRadius.errorMm),
      at: first.at,
    });
  if (overOnTheFly) return undefined;
  const line = LANDING_LINE + HALF_LINE_MM / ground.yardMm;
  const { past, yards } = against(
    ground,
    spot,
    line,
    { of: 'the landing past the 20', doubt: 'close-to-the-20' },
    isPast,
  );
  const at = inField(past ? yards : Math.min(yards, LANDING_LINE));
  return { hit: { hit: 'ground', at }, short: !past, text: `Came down ${whereText(ground, first.at)}` };
}

/** KO-13, KO-14. */
export function touchback(landing: ReturnType<typeof landingOf>, { time, text }: KickEnding): KickReading {
  const over: KickHit = { hit: 'goal-line' };
  return landing
    ? {
        call: 'minor-touchback',
        label: 'Bounced over the goal line',
        seen: `${landing.text} and ${text}`,
        time,
        path: [landing.hit, over],
      }
    : {
        call: 'major-touchback',
        label: 'Over the goal line on the fly',
        seen: 'Passed the goal line on the fly',
        time,
        path: [over],
      };
}

export function readKickoff(course: Course, isPast: IsPast): KickReading {
  const ending = endingOf(course, isPast);
  const landing = landingOf(course, ending, isPast);
  const path = landing ? [landing.hit] : [];
  if (landing?.short)
    return {
      call: 'illegal-kickoff',
      label: 'Illegal kickoff',
      seen: `${landing.text}, short of the 20`,
      time: course.contacts[0]!.time,
      path,
    };
  if (ending.how === 'goal-line') return touchback(landing, ending);
  const seen = `${landing?.text ?? 'Stayed in the air'} and ${ending.text}`;
  if (ending.how === 'out')
    return { call: 'illegal-kickoff', label: 'Illegal kickoff', seen, path, ...endedBy(ending) };
  return { call: 'returnable', label: `Stopped ${zoneText(ending.end)}`, seen, path, ...endedBy(ending) };
}
