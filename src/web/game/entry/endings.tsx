import { useState } from 'preact/hooks';
import { endings } from '../../../rules/choices/endings.ts';
import { type Accepted, apply, type Choice, type GameEvent, type GameState } from '../../../rules/index.ts';
import { betweenPlays } from '../../../rules/sequence.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';

/** Ends the quarter, the half or the game whatever the clock shows, once that is confirmed. */
export function Endings({ state, onEnd }: { state: GameState; onEnd: (event: GameEvent) => unknown }) {
  const [asked, setAsked] = useState<Choice['id']>();
  const offered = endings(state);
  const ending = offered.find(({ id }) => id === asked);
  const { rulings = [] } = (ending ? apply(betweenPlays(state), ending.event) : {}) as Partial<Accepted>;
  return (
    <div class="choice">
      {offered.map(({ id, label }) => (
        <Button key={id} onClick={() => setAsked(id)}>
          {label}
        </Button>
      ))}
      {ending && (
        <Dialog title={`${ending.label}?`} onClose={() => setAsked(undefined)}>
          <p>{rulings.map(({ text }) => text).join(' ')}</p>
          <Button tone="primary" shortcut="Enter" onClick={() => onEnd(ending.event)}>
            End it
          </Button>
        </Dialog>
      )}
    </div>
  );
}
