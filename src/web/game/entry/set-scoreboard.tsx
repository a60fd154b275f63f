import type { GameState } from '../../../rules/index.ts';
import type { GameView } from '../../../server/live/messages.ts';
import { actionsOn } from '../actions.ts';
import type { Live } from '../live.ts';
import { Marks } from '../table/marks.tsx';
import { Picture } from '../table/picture.tsx';
import { ScoreboardDialog } from './scoreboard-dialog.tsx';
import '../table/table-view.css';

interface Props {
  readonly live: Live;
  readonly game: GameView;
  readonly stream?: MediaStream;
  readonly onClose: () => void;
}

/** The scoreboard panel of a live game. Where the field has been found, a tap on the picture spots the ball. */
export function SetScoreboard({ live, game, stream, onClose }: Props) {
  const { scene, watch } = live;
  const picture =
    scene && watch?.camera?.hasPicture
      ? (state: GameState, onSpot: (yards: number) => void) => (
          <div class="table-view">
            <div class="picture">
              <Picture {...{ live, stream }} />
              <Marks {...{ scene, state, onSpot }} />
            </div>
          </div>
        )
      : undefined;
  return (
    <ScoreboardDialog teams={game.teams} state={game.state} onSet={actionsOn(game).enter} {...{ picture, onClose }} />
  );
}
