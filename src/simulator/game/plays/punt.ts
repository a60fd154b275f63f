import { toYards } from '../../../calibration/units.ts';
import type { Launch } from '../../physics/ball.ts';
import { amongFigures, clearAway, load, release, workingHand } from '../ball-handling.ts';
import { anyPunt, isCarried, type PlanOf, type PuntAim } from '../plan.ts';
import { firstOf, type Rehearsal } from '../rehearsal.ts';
import { runBack } from '../running.ts';
import { eventOf, isPlainBlock, type Kicked, kickAt, kickIntoTheLine, readKick, snapForKick } from './kicking.ts';

/** PUNT-1, PUNT-3. */
const [DEPTH_YARDS, SNAP_SECONDS] = [15, 2];
/** PUNT-8: out of bounds beyond this line, a punt is a touchback. */
const TOUCHBACK_LINE = 65;

function launchFor(play: Rehearsal, aim: PuntAim): Launch {
  const { random, state, venue } = play;
  if (aim === 'blocked') return kickIntoTheLine(play);
  const degrees = random.between(38, 58);
  if (aim === 'returned')
    return kickAt(play, { ...play.placing(play.playing('defender').at(-1)!).centre, z: 20 }, degrees);
  const yards = aim === 'touchback' ? random.between(90, 106) : Math.min(92, state.ballOn + random.between(12, 42));
  const side = aim === 'out' ? random.pick([-1, 1]) * random.between(0.85, 0.97) : random.between(-0.6, 0.6);
  return kickAt(play, { x: play.xOf(yards), y: (side * venue.field.widthMm) / 2, z: 3 }, degrees);
}

function aimOf(play: Rehearsal, kicked: Kicked): PuntAim | undefined {
  const { end, struck, path, landing } = kicked;
  if (isPlainBlock(play, kicked)) return 'blocked';
  if (landing < play.state.ballOn + 8) return undefined;
  if (struck.length > 0) return path[0]!.hit === 'opponent' && landing < 96 ? 'returned' : undefined;
  if (end.at.zone !== 'field') return end.out ? undefined : 'touchback';
  return !end.out ? 'dead' : Math.abs(end.at.x - TOUCHBACK_LINE) > 2 ? 'out' : undefined;
}

export function stagePunt(play: Rehearsal, plan: PlanOf<'punt'>): void {
  const { random, venue } = play;
  snapForKick(play, 'punt', DEPTH_YARDS, SNAP_SECONDS);
  const aim = plan.kick ?? (isCarried(plan) ? 'returned' : anyPunt(random));
  const flown = amongFigures(play);
  const kicked = firstOf(50, () => {
    const kicked = readKick(play, flown(launchFor(play, aim)));
    return kicked && aimOf(play, kicked) === aim ? kicked : undefined;
  });
  load(play, play.timeline.ball.last, workingHand(play, kicked.flight));
  const launch = release(play, kicked.flight);
  const { at: place, out } = kicked.end;
  const isTouchback = aim === 'touchback' || (aim === 'out' && place.zone === 'field' && place.x > TOUCHBACK_LINE);
  const call = isTouchback ? 'major-touchback' : aim === 'returned' ? 'returnable' : aim === 'blocked' ? aim : 'dead';
  const spot = aim === 'returned' ? play.placing(kicked.struck[0]!).centre : kicked.rest;
  const at = !isTouchback && (aim === 'returned' || !out) && { at: toYards(venue.field, spot) };
  play.truth.calls.push({ play: 'punt', call, kind: aim, launch, ...at });
  play.tell(eventOf('punt', kicked));
  if (aim !== 'returned') return;
  clearAway(play, true);
  runBack(play, kicked.struck[0]!, plan);
}
