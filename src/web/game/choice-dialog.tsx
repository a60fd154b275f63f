import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { apply, type Choice, fill, type GameEvent, type GameState, type Place } from '../../rules/index.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import type { TeamLooks } from '../design/team-colours.ts';
import { Blanks } from './blanks.tsx';
import { SpotPicker } from './spot-picker.tsx';
import './choices.css';

const GROUPS: Record<Choice['group'], string> = {
  decision: 'Decide',
  kick: 'Kick',
  throw: 'Throw',
  run: 'Run',
  fumble: 'Fumble',
  declare: 'Declare',
  foul: 'Flag',
  clock: 'Clock',
  table: 'Table',
};
const KEYS = '123456789abcdefghijklmnopqrstuvwy';

export interface ChoiceDialogProps {
  readonly title: string;
  readonly teams: TeamLooks;
  readonly state: GameState;
  readonly choices: readonly Choice[];
  /** Where the ball is known to be. A choice that needs only that is then made with one tap. */
  readonly spot?: Place;
  /** The dialog closes once this has settled without a refusal. */
  readonly onChoose: (event: GameEvent) => unknown;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Offers choices in their groups, then asks for any blanks. With a single choice it goes straight to those. */
export function ChoiceDialog({
  title,
  teams,
  state,
  choices,
  spot: known,
  onChoose,
  onClose,
  children,
}: ChoiceDialogProps) {
  const [picked, setPicked] = useState(choices.length === 1 && choices[0]!.blanks.length > 0 ? choices[0] : undefined);
  const [spot, setSpot] = useState(known);
  const groups = [...new Set(choices.map(({ group }) => group))];
  const inOrder = groups.flatMap((group) => choices.filter((choice) => choice.group === group));

  async function finish(event: GameEvent): Promise<void> {
    await onChoose(event);
    onClose();
  }

  function pick(choice: Choice): unknown {
    if (choice.blanks.length === 0) return finish(choice.event);
    const needsOnlySpot = spot && choice.blanks.length === 1 && typeof choice.blanks[0]!.initial !== 'number';
    return needsOnlySpot && apply(state, fill(choice, [spot])).ok ? finish(fill(choice, [spot])) : setPicked(choice);
  }

  return (
    <Dialog title={picked?.label ?? title} wide={Boolean(picked) || choices.length > 6} onClose={onClose}>
      {picked ? (
        <Blanks {...{ teams, state, spot }} choice={picked} onDone={finish} />
      ) : (
        <>
          {children}
          {groups.map((group) => (
            <section key={group} class="choice-group" aria-label={GROUPS[group]}>
              {groups.length > 1 && <h3 class="eyebrow">{GROUPS[group]}</h3>}
              <div class="choice">
                {inOrder.map(
                  (choice, index) =>
                    choice.group === group && (
                      <Button key={choice.id} shortcut={KEYS[index]} onClick={() => pick(choice)}>
                        {choice.label}
                      </Button>
                    ),
                )}
              </div>
            </section>
          ))}
          {spot && (
            <details>
              <summary>Move the spot first</summary>
              <SpotPicker {...{ teams, state }} kind="ball" place={spot} onChange={setSpot} />
            </details>
          )}
        </>
      )}
    </Dialog>
  );
}
