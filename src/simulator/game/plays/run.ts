import { toYards } from '../../../calibration/units.ts';
import { maxBy } from '../../../maths/statistics.ts';
import { scrimmage } from '../formations.ts';
import { drawLineUp, lineByEye, setUp, sizesOf } from '../line-up.ts';
import type { PlanOf } from '../plan.ts';
import { firstOf, type Rehearsal } from '../rehearsal.ts';
import { carrierGait, carry, playCarry, startRun, turn, withSpares } from '../running.ts';

/** The quarterback keeps the ball, or hands it to a back. Nothing on the board shows which. */
export function stageRun(play: Rehearsal, plan: PlanOf<'run'>): void {
  const { random, venue } = play;
  const drawn = drawLineUp(play, scrimmage(random, sizesOf(play), random.normal(25)), lineByEye(play));
  const depthOf = (id: number): number => -play.yardsAt(drawn.get(id)!.centre) + random.next();
  const handOff = plan.handOff ?? random.chance(0.4);
  const carrier = handOff ? maxBy(play.playing('receiver'), depthOf)! : play.playing('quarterback')[0]!;
  const { lineUp, result } = firstOf(40, () => {
    const lineUp = new Map(drawn);
    const { heading, gait } = carrierGait(play, carrier, play.outline(carrier, lineUp.get(carrier)), plan);
    turn(play, lineUp, carrier, heading);
    const result = carry(play, startRun(play, withSpares(play, lineUp), new Map([[carrier, gait]])), carrier, plan);
    return result && { lineUp, result };
  });
  setUp(play, lineUp);
  if (handOff) {
    play.truth.needs ??= 'who carried';
    play.truth.carrier = toYards(venue.field, play.placing(carrier).centre);
  }
  playCarry(play, result);
}
