// From how a run ended, or may have, to the call: its event, its words, and the answers to offer when it is in doubt.
import { toPixel } from '../../calibration/camera.ts';
import type { Rig } from '../../calibration/table.ts';
import { mmPerYard, toYards } from '../../calibration/units.ts';
import { type EventOf, fromLeft, type GameState, type Place, yardLine } from '../../rules/index.ts';
import type { Answer, Call, Verdict } from '../call.ts';
import { doubtText } from '../seen-text.ts';
import { bandOf } from './clearance.ts';
import { DOUBTS, type RunDoubt, type RunEnding, type Suspicion } from './ending.ts';
import { endOf, pastStripe, placeOf, shortOfStripe, slid, towardOf } from './spot.ts';

export interface RunSetting {
  readonly table: Rig;
  readonly state: GameState;
  /** He was wholly out of his own end zone at some time (PASS-17). */
  readonly leftEndZone: boolean;
}

/** A contact that may have come this little before a certain one changes nothing that players could mark. */
const SAME_SPOT_YARDS = 0.5;
const ANSWERS_KEPT = 4;

export const isOnScrimmagePlay = ({ play }: GameState): boolean =>
  play?.stage.is !== 'catch' && play?.stage.is !== 'return';

/** `ending` is what certainly happened, unless one of `suspected` came first. `flaw` puts the whole run in doubt. */
export function callOf(
  setting: RunSetting,
  ending: RunEnding | undefined,
  suspected: readonly Suspicion[],
  flaw?: RunDoubt,
): Call | undefined {
  const rivals = suspected.filter((rival) => !ending || matters(setting, rival, ending));
  if (ending) rivals.push(...acrossLines(setting, ending));
  const likeliest = rivals.find(({ likely }) => likely)?.ending ?? ending ?? rivals[0]?.ending;
  if (!likeliest) return undefined;

  const { table } = setting;
  const { moment, carrier, tackler } = likeliest;
  const doubt = rivals[0]?.doubt ?? flaw ?? null;
  const margin = rivals[0]?.ending.margin ?? likeliest.margin;
  const options = [likeliest, ...(ending ? [ending] : []), ...rivals.map((rival) => rival.ending)];
  const answers = options
    .map(
      (option): Answer => ({
        label: tell(setting, option),
        events: [eventOf(setting, option)],
        ruling: rulingOf(setting, option),
      }),
    )
    .filter(({ label }, i, all) => all.findIndex((other) => other.label === label) === i)
    .slice(0, ANSWERS_KEPT);
  if (!ending)
    answers.splice(rivals.some(({ likely }) => likely) ? answers.length : 0, 0, {
      label: 'He is still up, so play goes on',
      events: [],
    });
  const ruling = rulingOf(setting, likeliest);
  return {
    play: 'run',
    ...ruling,
    doubt,
    seen: doubt ? doubtText(DOUBTS[doubt], answers[0]!.label) : ruling.seen,
    events: doubt ? [] : [eventOf(setting, likeliest)],
    answers: doubt ? answers : [],
    evidence: {
      figures: moment.figures,
      involved: tackler ? [carrier.id, tackler.id] : [carrier.id],
      ball: [],
      contacts: [],
      rivals: [],
      ...(margin && {
        margin: { of: margin.of, mm: margin.mm, bandMm: margin.bandMm, pixel: toPixel(table.camera, margin.at) },
      }),
    },
  };
}

function rulingOf(setting: RunSetting, ending: RunEnding): NonNullable<Answer['ruling']> {
  const { table, state } = setting;
  const spotted = downAt(setting, ending);
  return {
    call: verdictOf(setting, ending),
    time: ending.moment.time,
    frame: ending.moment.frame,
    at: toYards(table.field, endOf(spotted, towardOf(state, ending.carrier))),
    straddle: placeOf(table.field, state, spotted).zone === 'stripe',
    seen: tell(setting, ending),
  };
}

/** Whether the ruling would be another if the suspected ending were the true one. */
function matters(setting: RunSetting, { doubt, ending: rival }: Suspicion, ending: RunEnding): boolean {
  if (doubt === 'maybe-toppled') return true;
  if (rival.moment.time > ending.moment.time) return false;
  const [theirs, ours] = [eventOf(setting, rival), eventOf(setting, ending)];
  const sameKind = theirs.ends === ours.ends || (theirs.ends === 'tackle' && ours.ends === 'knocked-over');
  const sameZone = theirs.to.zone === ours.to.zone;
  if (sameZone && verdictOf(setting, ending) === 'touchdown') return false;
  return !(sameKind && sameZone && Math.abs(yardLine(theirs.to) - yardLine(ours.to)) <= SAME_SPOT_YARDS);
}

/** The same ending on the other side of any line that lies within the error band of the base. */
function acrossLines({ table: { field }, state }: RunSetting, ending: RunEnding): Suspicion[] {
  const { carrier } = ending;
  const toward = towardOf(state, carrier);
  const end = carrier.centre.x > field.lengthMm / 2 ? 1 : -1;
  const scored = ending.margin?.of === 'the base past the stripe' && ending.margin.mm > ending.margin.bandMm;
  if (scored || ending.ends === 'wrong-way') return [];
  const bandMm = bandOf(carrier);
  const lines: { doubt: RunDoubt; of: string; mm: number; way: number; edge: number }[] = [
    {
      doubt: 'near-goal-line',
      of: 'the base past the stripe',
      mm: pastStripe(field, carrier, end),
      way: end,
      edge: -end,
    },
  ];
  // With his forward point all but on the stripe that he attacks, the ball goes to the 1 either way.
  if (end !== toward || state.settings.spot === 'base-centre') {
    lines.push({
      doubt: 'near-goal-line',
      of: 'the base short of the stripe',
      mm: shortOfStripe(field, carrier, end),
      way: -end,
      edge: end,
    });
  }
  if (
    state.next === 'down' &&
    state.lineToGain !== 'goal' &&
    carrier.side === 'offense' &&
    state.settings.rounding === 'none'
  ) {
    const spot = state.settings.spot === 'base-centre' ? carrier.centre : endOf(carrier, toward);
    const mm = toward * (spot.x - fromLeft(state, state.lineToGain) * mmPerYard(field));
    lines.push({ doubt: 'near-line-to-gain', of: 'the spot past the line to gain', mm, way: toward, edge: toward });
  }
  return lines
    .filter(({ mm }) => Math.abs(mm) <= bandMm)
    .map(({ doubt, of, mm, way, edge }) => {
      const other = slid(carrier, -way * (mm + (mm > 0 ? 0.01 : -0.01)));
      return {
        doubt,
        likely: false,
        ending: { ...ending, carrier: other, margin: { of, mm, bandMm, at: endOf(carrier, edge) } },
      };
    });
}

const downAt = ({ state }: RunSetting, { carrier, farthest }: RunEnding): RunEnding['carrier'] =>
  farthest && state.settings.wrongWay === 'farthest-point' ? farthest : carrier;

function eventOf(
  { table: { field }, state, leftEndZone }: RunSetting,
  { ends, carrier, farthest }: RunEnding,
): EventOf<'run'> {
  const to = placeOf(field, state, carrier);
  const passing =
    carrier.role === 'quarterback' && isOnScrimmagePlay(state) && yardLine(to) < state.ballOn && !farthest;
  return {
    type: 'run',
    to,
    ends,
    ...(farthest && { farthest: placeOf(field, state, farthest) }),
    ...(leftEndZone && state.play?.stage.is === 'return' && { leftEndZone }),
    ...(passing && { passing }),
  };
}

function verdictOf(setting: RunSetting, ending: RunEnding): Verdict {
  const place = placeOf(setting.table.field, setting.state, downAt(setting, ending));
  const attacked = ending.carrier.side === 'offense' ? 'far' : 'own';
  if (place.zone === 'end-zone' && place.goal === attacked) return 'touchdown';
  if (ending.ends === 'knocked-over') return 'roughing';
  const stage = setting.state.play?.stage;
  const sheltered = stage?.is === 'return' && stage.sheltered && !setting.leftEndZone;
  if (place.zone === 'end-zone' && !sheltered) return 'safety';
  return ending.ends === 'wall' ? 'out-of-bounds' : 'tackled';
}

const HOW: Record<RunEnding['ends'], string> = {
  tackle: 'Tackled',
  'knocked-over': 'Knocked over',
  wall: 'Met the wall',
  untouched: 'Untouched',
  fell: 'Fell untouched',
  stalled: 'Stalled',
  'wrong-way': 'Turned back, and down',
};

function tell(setting: RunSetting, ending: RunEnding): string {
  if (verdictOf(setting, ending) === 'touchdown') {
    return `His whole base crossed the goal line${ending.ends === 'knocked-over' ? ', and he was knocked over' : ''}`;
  }
  const { ends, passing } = eventOf(setting, ending);
  const place = placeOf(setting.table.field, setting.state, downAt(setting, ending));
  return `${passing && ends === 'tackle' ? 'Sacked' : HOW[ends]} ${where(setting.state, place, ending)}`;
}

function where({ lineToGain, next }: GameState, place: Place, { carrier }: RunEnding): string {
  if (place.zone !== 'field')
    return place.zone === 'stripe' ? 'astride the goal line' : 'wholly inside his own end zone';
  const at = `at the ${Math.max(1, Math.round(Math.min(place.x, 100 - place.x)))}`;
  if (next !== 'down' || lineToGain === 'goal' || carrier.side !== 'offense' || Math.abs(place.x - lineToGain) > 1)
    return at;
  return `${at}, ${place.x < lineToGain ? 'short of' : 'reaching'} the line to gain`;
}
