import type { Point3 } from '../../calibration/units.ts';
import type { Contact } from '../../flight/flight.ts';
import { fromPosts } from '../../flight/posts.ts';
import type { KickHit } from '../../rules/index.ts';
import type { Course, CoursePoint } from './course.ts';
import { endAgainst, endingOf } from './ending.ts';
import { type Ground, whereText } from './ground.ts';
import type { IsPast } from './margins.ts';
import { endedBy, type KickReading, zoneText } from './reading.ts';
import { hitOnTheFly } from './touches.ts';

/** Posts are taped by hand, and they lean. One standard deviation. */
const POST_ERROR_MM = 1.5;
/** The ball's centre is this far from the middle of a post as it strikes it, at most. */
const STRIKE_MM = 8;
/** A ball that glanced off the U is judged this far behind it, once it is clear. */
const CLEAR_MM = 12;
const THE_LINE = { of: 'the ball past the line', doubt: 'close-to-the-line' } as const;

const behindPosts = (ground: Ground, at: Point3): number =>
  ground.downfield(at) - ground.field.lengthMm - ground.field.goal.behindGoalLineMm;

const mmText = (mm: number): string => (mm < 1 ? 'just' : `${Math.round(mm)} mm`);

/** FG-5 to FG-12. */
export function readFieldGoal(course: Course, isPast: IsPast): KickReading {
  const { ground, contacts, steps } = course;
  const flying = hitOnTheFly(course, isPast);
  if (flying?.blocks) {
    const ending = endingOf(course, isPast);
    const { past, end } = endAgainst(course, ending, ground.line, THE_LINE, isPast);
    const { figure, time } = flying.touch;
    const label = `Blocked, ${past ? 'and got past the line' : zoneText(end)}`;
    const seen = `Blocked ${whereText(ground, figure.centre)}, and ${ending.text}`;
    return { ...endedBy(ending), end, call: 'blocked', label, seen, time, path: [flying.hit], blocker: figure };
  }

  const landing = contacts.find((contact) => contact.with === 'surface');
  const airborne = (time: number): boolean => time < (landing?.time ?? Infinity);
  const turn = contacts.find((contact) => contact.with !== 'figure' && airborne(contact.time));
  const post = turn && postHit(ground, turn, isPast);
  const hitThePosts = post !== undefined;
  const missed = (seen: string, time: number, guessed = false): KickReading => {
    const path: KickHit[] = post ? [{ hit: post }] : [];
    return {
      call: 'no-good',
      label: post === 'frame' ? 'Rebounded off the U' : 'No good',
      seen,
      time,
      path,
      guessed,
      hitThePosts,
    };
  };
  if (post === 'support') return missed('Hit the support under the U', turn!.time);

  const depth = post ? CLEAR_MM : 0;
  const there = steps.find(
    ({ time, at, known }) => known !== 'seen' && airborne(time) && behindPosts(ground, at) >= depth,
  );
  if (!there) {
    if (post) return missed('Rebounded off the U', turn!.time);
    const first = landing ?? contacts[0];
    if (!first)
      return missed(`Was last seen in the air ${whereText(ground, steps.at(-1)!.at)}`, steps.at(-1)!.time, true);
    return missed(`Came down ${whereText(ground, first.at)}, short of the posts`, first.time);
  }
  const { over, inside } = clearances(ground, there);
  if (!isPast(inside)) return missed(post ? 'Glanced wide off the U' : `Passed ${mmText(-inside.mm)} wide`, there.time);
  if (!isPast(over))
    return missed(post ? 'Glanced down off the U' : `Passed ${mmText(-over.mm)} under the bar`, there.time);
  const path: KickHit[] = post ? [{ hit: post }, { hit: 'through' }] : [{ hit: 'through' }];
  const seen = `${post ? 'Glanced off the U and passed' : 'Passed'} between the uprights, ${mmText(over.mm)} over the bar`;
  return { call: 'good', label: 'Good', seen, time: there.time, path, hitThePosts };
}

function clearances({ field: { goal }, ballRadius }: Ground, { at, errorMm, known }: CoursePoint) {
  // Out of the picture, a hit on the U would not have been seen, so the whole ball has to be clear of it.
  const unseen = known === 'projected' ? ballRadius.mm / 2 : 0;
  const margin = (of: string, mm: number, error: number) =>
    ({ of, mm, errorMm: Math.hypot(error, POST_ERROR_MM) + unseen, at, doubt: 'close-to-the-posts' }) as const;
  return {
    over: margin('the ball over the bar', at.z - goal.crossbarMm, errorMm.z),
    inside: margin('the ball inside the upright', goal.widthMm / 2 - Math.abs(at.y), errorMm.y),
  };
}

/** Which part of the posts turned the ball, if any did. */
function postHit(ground: Ground, { at, errorMm }: Contact, isPast: IsPast): 'frame' | 'support' | undefined {
  const { frame: fromFrame, support: fromSupport } = fromPosts(ground.field, at);
  const error = Math.hypot(errorMm.x, errorMm.z, POST_ERROR_MM);
  const about = { doubt: 'close-to-the-posts', at, errorMm: error } as const;
  // Something did turn it, so the posts are given the benefit of the whole error.
  const reach = STRIKE_MM + 3 * error;
  if (!isPast({ ...about, of: 'the turn within reach of the posts', mm: reach - Math.min(fromFrame, fromSupport) }))
    return undefined;
  const onSupport =
    fromSupport < reach &&
    isPast({ ...about, of: 'the turn nearer the support than the U', mm: fromFrame - fromSupport });
  return onSupport ? 'support' : 'frame';
}
