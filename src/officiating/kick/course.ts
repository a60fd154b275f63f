import { toBoard, toPixel } from '../../calibration/camera.ts';
import { within } from '../../calibration/pixels.ts';
import { distance, type Point3 } from '../../calibration/units.ts';
import type { Contact, Flight } from '../../flight/flight.ts';
import { steps } from '../../maths/statistics.ts';
import { middleOfStreak, RESTING_MM, type RestingBall, type Sighting } from '../../observations/sighting.ts';
import type { Figure } from '../figure.ts';
import type { Ground } from './ground.ts';

/** The ball's centre at one moment. */
export interface CoursePoint {
  readonly time: number;
  readonly at: Point3;
  /** One standard deviation. */
  readonly errorMm: Point3;
  /** `fitted` in three dimensions, `projected` past the edge of the picture, or only `seen`, after the fit's end. */
  readonly known: 'fitted' | 'projected' | 'seen';
}

/** One explanation of a kick, from the tee to wherever the ball was last seen. */
export interface Course {
  readonly ground: Ground;
  readonly figures: readonly Figure[];
  readonly steps: readonly CoursePoint[];
  readonly contacts: readonly Contact[];
  /** Left out when the ball was not seen to stop. */
  readonly rest: RestingBall | undefined;
}

const STEP_S = 0.003;
/** How long a ball that left the picture in the air is taken to fly on. */
const PROJECTED_S = 0.15;
/** A ball that has hit something bounces about this high, give or take as much. */
const REBOUND_MM = 8;
/** What a fit cannot know of: the calibration, and the lift and swerve of a spinning ball. */
const UNMODELLED_MM = { level: 0.7, height: 2.5 };

export function courseOf(
  flight: Flight,
  sighting: Sighting,
  setting: Pick<Course, 'ground' | 'figures' | 'rest'>,
): Course {
  const { camera } = setting.ground;
  const fitted = (time: number, known: CoursePoint['known']): CoursePoint => ({
    time,
    at: flight.at(time),
    known,
    get errorMm() {
      return widened(flight.errorAt(time));
    },
  });
  const later = sighting.streaks.filter(({ time }) => time > flight.until + STEP_S);
  const seen = later.map((streak): CoursePoint => {
    const z = RESTING_MM + REBOUND_MM;
    const at = { ...toBoard(camera, middleOfStreak(streak), z), z };
    const parallax = (distance(at, camera.position) / camera.position.z) * REBOUND_MM;
    return { time: streak.time, at, known: 'seen', errorMm: widened({ x: parallax, y: parallax, z: REBOUND_MM }) };
  });
  const beyond = steps(flight.until + STEP_S, flight.until + PROJECTED_S, STEP_S).map((time) =>
    fitted(time, 'projected'),
  );
  const landing = beyond.findIndex(({ at }) => at.z < RESTING_MM);
  const airborne = landing < 0 ? beyond : beyond.slice(0, landing);
  const picture = { left: 0, top: 0, right: camera.width, bottom: camera.height };
  const leaves =
    !setting.rest && later.length === 0 && airborne.some(({ at }) => !within(toPixel(camera, at, at.z), picture));
  return {
    ...setting,
    steps: [
      // The tee is in play, however unsure the fit is of where the ball was before it was first seen.
      ...steps(Math.min(Math.max(flight.from, sighting.streaks[0]!.time), flight.until), flight.until, STEP_S).map(
        (time) => fitted(time, 'fitted'),
      ),
      ...(leaves ? airborne : seen),
    ],
    contacts: flight.contacts.map((contact) => ({
      time: contact.time,
      with: contact.with,
      at: contact.at,
      figure: contact.figure,
      get errorMm() {
        return widened(contact.errorMm);
      },
    })),
  };
}

const widened = ({ x, y, z }: Point3): Point3 => ({
  x: Math.hypot(x, UNMODELLED_MM.level),
  y: Math.hypot(y, UNMODELLED_MM.level),
  z: Math.hypot(z, UNMODELLED_MM.height),
});
