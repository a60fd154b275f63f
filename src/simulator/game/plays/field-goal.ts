import { awaited } from '../../../rules/index.ts';
import { PASSER } from '../../cast.ts';
import type { Launch } from '../../physics/ball.ts';
import { amongFigures, load, onTee, release, tossBack, workingHand } from '../ball-handling.ts';
import { anyFieldGoal, type FieldGoalAim, type PlanOf } from '../plan.ts';
import { firstOf, type Rehearsal } from '../rehearsal.ts';
import { eventOf, isPlainBlock, type Kicked, kickAt, kickIntoTheLine, readKick, snapForKick } from './kicking.ts';

/** FG-1. */
const DEPTH_YARDS = 13;

function launchFor(play: Rehearsal, aim: FieldGoalAim): Launch {
  const { random, venue } = play;
  if (aim === 'blocked') return kickIntoTheLine(play);
  const { widthMm, crossbarMm } = venue.field.goal;
  const degrees = random.between(40, 55);
  if (aim === 'short')
    return kickAt(play, { x: play.xOf(random.between(96, 106)), y: random.normal(25), z: 3 }, degrees);
  const y = (aim === 'good' ? random.between(-0.25, 0.25) : random.pick([-1, 1]) * random.between(0.75, 1.2)) * widthMm;
  return kickAt(play, { x: play.xOf(110), y, z: crossbarMm + random.between(22, 55) }, degrees);
}

function aimOf(play: Rehearsal, kicked: Kicked): FieldGoalAim | undefined {
  const { path, landing } = kicked;
  if (isPlainBlock(play, kicked)) return 'blocked';
  if (landing < play.state.ballOn + 6 || path.some(({ hit }) => hit === 'frame' || hit === 'support')) return undefined;
  const isThrough = path.some(({ hit }) => hit === 'through');
  return landing < 110 ? (isThrough ? undefined : 'short') : isThrough ? 'good' : 'wide';
}

export function stageFieldGoal(play: Rehearsal, plan: PlanOf<'field-goal'>): void {
  const { random, venue } = play;
  snapForKick(play, 'field-goal', DEPTH_YARDS, play.state.settings.fieldGoalSnapSeconds);
  const flown = amongFigures(play);
  for (const [attempt, aim] of (plan.kicks ?? anyFieldGoal(random)).entries()) {
    const kicked = firstOf(50, () => {
      const kicked = readKick(play, flown(launchFor(play, aim)));
      return kicked && aimOf(play, kicked) === aim ? kicked : undefined;
    });
    if (attempt > 0) tossBack(play);
    load(play, onTee(venue, play.placing(PASSER)), workingHand(play, kicked.flight));
    const launch = release(play, kicked.flight);
    const call = aim === 'good' || aim === 'blocked' ? aim : 'no-good';
    play.truth.calls.push({ play: 'field-goal', call, kind: aim, launch });
    play.tell(eventOf('field-goal', kicked));
    if (awaited(play.state) !== 'another-field-goal') return;
  }
  play.tell({ type: 'give-up' });
}
