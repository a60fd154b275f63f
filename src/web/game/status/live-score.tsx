import type { GameView } from '../../../server/live/messages.ts';
import { ScoreBug } from '../../design/score-bug.tsx';
import { useTickingState } from '../live.ts';

/** A component of its own, so that the ticking clock redraws nothing else. */
export const LiveScore = ({ game }: { game: GameView }) => (
  <ScoreBug isProvisional={game.isProvisional} teams={game.teams} state={useTickingState(game)} />
);
