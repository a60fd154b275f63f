import type { GameView } from '../../../server/live/messages.ts';
import type { CaptureState } from '../../capture/capture.ts';
import { Button } from '../../design/button.tsx';
import { actionsOn } from '../actions.ts';
import { isRefereed, type Live } from '../live.ts';
import { Troubles } from '../status/troubles.tsx';
import { DrawnField } from './field.tsx';
import { Picture } from './picture.tsx';
import { TableView } from './table-view.tsx';

type Props = { readonly live: Live; readonly game: GameView };

/** Why the camera is not calling the plays, and where to go from here. */
function WhyByHand({ live: { watch }, game }: Props) {
  const { id, mode, state, isPlayedThrough } = game;
  if (state.next === 'final')
    return (
      <div class="offer">
        <p>The game is over.</p>
        <Button tone="primary" href={`/games/${id}/record`}>
          Box score
        </Button>
        <Button href="/">Start page</Button>
      </div>
    );
  if (watch?.status === 'ended')
    return (
      <div class="offer">
        <p>
          {isPlayedThrough ? 'That was the demo: ray-traced video, called live.' : 'The demo was left before its end.'}{' '}
          Overrule a call, or play on by hand.
        </p>
        <Button href="/demo">Watch again</Button>
        <Button href={`/games/${id}/review`}>Review plays</Button>
        <Button tone="primary" href="/setup">
          Use my camera
        </Button>
      </div>
    );
  if (mode !== 'camera' || watch?.status !== 'off') return null;
  return (
    <div class="offer">
      <p>
        {watch.elsewhere
          ? `The camera is refereeing ${watch.elsewhere}. Using it here stops that game’s referee.`
          : 'The camera is not refereeing, so calls are by hand.'}
      </p>
      <Button onClick={() => actionsOn(game).watch({ on: true })}>Use the camera{watch.elsewhere && ' here'}</Button>
    </div>
  );
}

/** The live picture while the camera referees. Otherwise the field is drawn, beside whatever is filmed for replay. */
export function Table({ live, game, capture: { stream, trouble } }: Props & { capture: CaptureState }) {
  const { state, teams } = game;
  const troubles = <Troubles {...{ live, game }} extra={trouble} />;
  if (isRefereed(live)) return <TableView {...{ live, game, stream }}>{troubles}</TableView>;
  return (
    <>
      {troubles}
      <WhyByHand {...{ live, game }} />
      <div class="by-hand">
        <DrawnField {...{ teams, state }} />
        {live.watch?.camera?.hasPicture && (
          <figure aria-label="What the camera sees">
            <Picture {...{ live, stream }} />
          </figure>
        )}
      </div>
    </>
  );
}
