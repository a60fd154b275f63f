import type { GameView } from '../../../server/live/messages.ts';
import { Notice } from '../../design/notice.tsx';
import { Page } from '../../design/page.tsx';
import type { Live } from '../live.ts';

/** Whatever the players should know is wrong, worst first. `extra` is this screen's own camera's trouble. */
export function Troubles({ live, game, extra }: { live: Live; game: GameView; extra?: string | null }) {
  if (!live.isConnected)
    return (
      <Notice tone="problem">
        {live.error ?? 'refn is not answering. Every call shown is saved; this screen will reconnect by itself.'}
      </Notice>
    );
  const troubles = new Set([live.error, extra, ...(live.watch?.troubles ?? [])].filter(Boolean));
  return (
    <>
      {[...troubles].map((cause) => (
        <Notice key={cause} tone="problem">
          {cause}
        </Notice>
      ))}
      {game.misfits > 0 && (
        <Notice tone="warning">
          {game.misfits === 1 ? 'One play no longer follows' : `${game.misfits} plays no longer follow`} from the play
          before, and may be missing from the score. Overrule each call marked “Not counted”, or open Review plays in
          the menu.
        </Notice>
      )}
    </>
  );
}

/** In place of a game that has not come yet, or cannot be opened. */
export const NoGame = ({ live }: { live: Live }) =>
  live.error ? (
    <Page title="This game cannot be opened">
      <Notice tone="problem">{live.error}</Notice>
    </Page>
  ) : null;
