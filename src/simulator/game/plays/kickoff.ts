import { toYards } from '../../../calibration/units.ts';
import { PASSER } from '../../cast.ts';
import { fromWalls, isClearOf } from '../../physics/board.ts';
import { amongFigures, clearAway, load, onTee, release, workingHand } from '../ball-handling.ts';
import { kickoff } from '../formations.ts';
import { drawLineUp, outlinesBut, setUp, sizesOf } from '../line-up.ts';
import { anyKickoff, isCarried, type KickoffAim, type PlanOf } from '../plan.ts';
import { firstOf, type Rehearsal } from '../rehearsal.ts';
import { runBack } from '../running.ts';
import { eventOf, type Kicked, kickAt, readKick } from './kicking.ts';

/** The yard lines between which each kind of kick is to land, and the call on it. */
const AIMS: Record<KickoffAim, { readonly lands: readonly [number, number]; readonly call: string }> = {
  returned: { lands: [82, 88], call: 'returnable' },
  'minor-touchback': { lands: [88, 97], call: 'minor-touchback' },
  'major-touchback': { lands: [102, 108], call: 'major-touchback' },
  short: { lands: [45, 58], call: 'illegal-kickoff' },
  out: { lands: [82, 90], call: 'illegal-kickoff' },
};

function aimOf({ landing, end }: Kicked): KickoffAim | undefined {
  if (Math.abs(landing - 80) < 1.5) return undefined;
  if (landing < 80) return 'short';
  if (end.out) return 'out';
  return end.at.zone === 'field' ? 'returned' : landing > 100 ? 'major-touchback' : 'minor-touchback';
}

export function stageKickoff(play: Rehearsal, plan: PlanOf<'kickoff'>): void {
  const { random, venue, hands, state } = play;
  const kicker = { x: play.xOf(state.ballOn) - (play.toward() * venue.cast[PASSER]!.base.lengthMm) / 2, y: 0 };
  const lineUp = drawLineUp(play, kickoff(random, sizesOf(play)), play.xOf(0), kicker);
  setUp(play, lineUp, onTee(venue, lineUp.get(PASSER)!));

  const aim = plan.kick ?? (isCarried(plan) ? 'returned' : anyKickoff(random));
  const returner = play.playing('defender').at(-1)!;
  const flown = amongFigures(play);
  const facing = play.toward() > 0 ? Math.PI : 0;
  const kicked = firstOf(60, () => {
    const side = aim === 'out' ? random.pick([-1, 1]) * random.between(0.85, 0.97) : random.between(-0.55, 0.55);
    const target = { x: play.xOf(random.between(...AIMS[aim].lands)), y: (side * venue.field.widthMm) / 2, z: 3 };
    const kicked = readKick(play, flown(kickAt(play, target, random.between(36, aim === 'returned' ? 64 : 50))));
    if (!kicked || aimOf(kicked) !== aim || (aim !== 'short' && kicked.struck.length > 0)) return undefined;
    const base = play.outline(returner, { centre: kicked.rest, heading: facing });
    const hasRoom = isClearOf(base, outlinesBut(play, returner), 6) && fromWalls(venue.field, base) > 6;
    return aim !== 'returned' || hasRoom ? kicked : undefined;
  });
  load(play, play.timeline.ball.last, workingHand(play, kicked.flight));
  const launch = release(play, kicked.flight);
  const at = aim === 'returned' && { at: toYards(venue.field, kicked.rest) };
  play.truth.calls.push({ play: 'kickoff', call: AIMS[aim].call, kind: aim, launch, ...at });
  play.tell(eventOf('kickoff', kicked));
  if (aim !== 'returned') return;
  clearAway(play, false);
  hands.carry(returner, { centre: { x: kicked.rest.x, y: kicked.rest.y }, heading: facing });
  hands.finish();
  runBack(play, returner, plan);
}
