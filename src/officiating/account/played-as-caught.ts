// PASS-10: hindsight never awards a catch. But if the players go on as though a throw that the camera ruled
// incomplete had hit someone, the game has to follow them. That goes down as their decision, and as a question that
// they can answer otherwise.
import { distance } from '../../calibration/units.ts';
import { type ThrowHit, yardLine } from '../../rules/index.ts';
import type { AttemptSetting } from '../attempt.ts';
import type { Answer, Call } from '../call.ts';
import type { Figure } from '../figure.ts';
import { placeOf } from '../run/spot.ts';
import { yardLineText } from '../seen-text.ts';
import { COST, type Step } from './step.ts';

/** The ball passed within this of whoever the table took to have caught it. */
const REACH_MM = 35;
const MOST_CATCHERS = 3;
const QUESTION = 'The camera ruled the throw incomplete, but the teams went on otherwise. What did the table rule?';

/** `ranNext`: the board ran afterwards. If it did not, only the figure that a doubtful throw likeliest hit will do. */
export function playedAsCaught(call: Call, ranNext: boolean, cost: number, scene: AttemptSetting): Step[] {
  const [hit] = call.evidence.involved;
  const passedAt = ({ id, centre }: Figure): number =>
    id === hit ? 0 : Math.min(...call.evidence.ball.map(({ at }) => distance(at, centre)));
  const mayBeHit = ({ id, role }: Figure): boolean =>
    (role === 'skill' || role === 'defender' || (role === 'lineman' && !ranNext)) &&
    (ranNext || (id === hit && call.doubt !== null));
  const overruling = cost + (call.doubt ? 0 : COST.unusual) + (ranNext ? 0 : COST.odd);
  return scene.figures
    .filter((figure) => mayBeHit(figure) && passedAt(figure) < REACH_MM)
    .sort((a, b) => passedAt(a) - passedAt(b))
    .slice(0, MOST_CATCHERS)
    .map((figure) => ({
      cost: overruling + (figure.id === hit ? COST.unusual : COST.overruled),
      call,
      carrier: figure.id,
      question: QUESTION,
      answer: ruledByTheTable(figure, ranNext, scene),
      guessedAmong: [{ label: 'Incomplete, as the camera ruled', events: call.events }],
    }));
}

/** The table's word that a throw hit `figure` on the fly. With no run after it, a catcher was already held (PASS-15). */
export function ruledByTheTable(
  figure: Figure,
  ranNext: boolean,
  { table, state }: Omit<AttemptSetting, 'figures'>,
): Answer {
  const at = placeOf(table.field, state, figure);
  const answer = (label: string, hit: ThrowHit): Answer => ({ label, events: [{ type: 'throw', path: [hit] }] });
  if (figure.role === 'lineman') return answer('The table ruled that it hit a lineman', { hit: 'lineman', at });
  const held = ranNext ? {} : ({ touching: 'opponent' } as const);
  const where = yardLineText(yardLine(at));
  return figure.role === 'defender'
    ? answer(`The table ruled it intercepted ${where}`, { hit: 'opponent', at, ...held })
    : answer(`The table ruled it caught ${where}`, { hit: 'skill', at, ...held });
}
