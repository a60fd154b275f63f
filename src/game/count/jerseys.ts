// The camera cannot read a number, but a figure that is given one keeps it for as long as he is followed.
import type { Role } from '../../officiating/figure.ts';
import type { Cast } from '../log-format.ts';
import type { Play } from '../play.ts';
import type { Group } from './groups.ts';

/** The numbers given in a play, and those of the figures followed into it. */
export function jerseysIn({ footage, jerseys }: Group, earlier: readonly Play[]): Play['jerseys'] {
  const before = footage?.followed && earlier.findLast((play) => play.footage)?.jerseys;
  const kept = before ? footage.followed!.map((figure) => [figure, before[figure]]) : [];
  const worn = Object.entries({ ...Object.fromEntries(kept), ...jerseys }).filter(([, number]) => number);
  return worn.length > 0 ? (Object.fromEntries(worn) as Record<number, string>) : undefined;
}

/** The parts that numbered figures played in those of the camera's calls that stand. */
export function castByJerseys({ entries, jerseys }: Play): Cast {
  const cast: Cast = {};
  for (const { call, overruled, setAside } of jerseys ? entries : []) {
    if (!call || overruled || setAside) continue;
    const { figures, involved } = call.evidence;
    const [first, second] = involved.map((figure) => jerseys![figure]);
    const inRole = (role: Role): string | undefined =>
      figures.map((figure) => (figure.role === role ? jerseys![figure.id] : undefined)).find(Boolean);
    if (call.play === 'run') Object.assign(cast, { carrier: first ?? cast.carrier, tackler: second });
    else if (call.play !== 'pass') cast.kicker = inRole('passer') ?? cast.kicker;
    else cast.passer = inRole('passer') ?? inRole('quarterback') ?? cast.passer;
    if (call.call === 'complete' || call.call === 'interception') cast.carrier = first;
  }
  return cast;
}
