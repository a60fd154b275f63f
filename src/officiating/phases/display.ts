// What the screens are shown of a phase. None of it is saved.
import { attacks, awaited, type GameState, opposite } from '../../rules/index.ts';
import { carriersOf } from '../account/carriers.ts';
import { castingFor, castingOf } from '../account/play.ts';
import type { Figure } from '../figure.ts';
import type { Offer, Phase } from '../report.ts';
import { momentOf } from '../run/moment.ts';
import { cast } from '../teams/cast.ts';
import { bridgeOf, checkpointOf, lineUpOf } from './checkpoint.ts';
import type { BoardOff, BoardOn, FlowPhase, SetUp } from './phase.ts';
import type { Surroundings } from './surroundings.ts';

export interface Display {
  readonly phase: Phase;
  readonly offer?: Offer;
  readonly figures: readonly Figure[];
  readonly carrier?: number;
  readonly ringed?: number;
}

export const displayOf = (game: GameState, phase: FlowPhase, around: Surroundings): Display =>
  phase.is === 'set-up' ? ofSetUp(game, phase, around) : ofPlay(game, phase, around);

function ofSetUp(game: GameState, phase: SetUp, around: Surroundings): Display {
  const { told } = phase;
  const checkpoint = checkpointOf(game, phase, around);
  const bridge = checkpoint && bridgeOf(game, phase, checkpoint);
  const toward = attacks(bridge?.state ?? game);
  const lineUp = checkpoint?.lineUp ?? lineUpOf(game, told, around);
  const figures = cast(around.pieces, castingFor(lineUp, told.swapped ? opposite(toward) : toward, told, around.rig));
  const carrier =
    figures.find(({ id }) => id === told.carriers[0]) ?? figures.find(({ role }) => role === 'quarterback');
  const name = phase.lostAt !== undefined ? 'lost' : checkpoint ? 'set' : 'set-up';
  // Whatever is decided on the way to the teams goes with following them.
  const offer = bridge?.offer && { ...bridge.offer, events: bridge.steps.flatMap(({ answer }) => answer.events) };
  return { phase: name, offer, figures, carrier: carrier?.id };
}

function ofPlay(game: GameState, phase: BoardOn | BoardOff, { pieces }: Surroundings): Display {
  const { seen, account, whistled } = phase.play;
  // Until the still board has been looked at again, the figures are where the run left them.
  const stopped = seen.episodes.findLast((episode) => episode.is === 'run' && episode.pieces === pieces);
  const run = phase.is === 'board-on' ? phase.run : stopped?.is === 'run' ? stopped : undefined;
  const motion = run?.motions.at(-1);
  const standing = cast(run?.pieces ?? pieces, castingOf(seen));
  const figures = motion ? momentOf(standing, motion).figures : standing;
  const isToRun = phase.is === 'board-off' && ['run-after-catch', 'return'].includes(awaited(game));
  const context = { ...account, play: seen, index: seen.episodes.length, search: 'usual' } as const;
  const carrier = isToRun
    ? carriersOf(figures, context)[0]?.figure.id
    : awaited(game) === 'another-throw'
      ? undefined
      : account.steps.findLast((step) => step.carrier !== undefined)?.carrier;
  const isLost =
    !account.isOver && !game.play && seen.episodes.some(({ is }) => is === 'run') && awaited(game) !== 'snap';
  const name = whistled ? 'dead-ball' : isLost ? 'lost' : isToRun ? 'before-return' : phase.is;
  return { phase: name, figures, carrier, ringed: account.steps[0]?.ringed };
}
