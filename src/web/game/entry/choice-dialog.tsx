import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { apply, type Choice, fill, type GameEvent, type GameState, type Place } from '../../../rules/index.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import type { TeamLooks } from '../../design/team-colours.ts';
import { Blanks } from './blanks.tsx';
import { SpotLanes } from './spot-lanes.tsx';
import './choices.css';

export const GROUPS: Record<Choice['group'], string> = {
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

interface Props {
  readonly title: string;
  readonly teams: TeamLooks;
  readonly state: GameState;
  readonly choices: readonly Choice[];
  /** Where the ball is known to be. A choice that needs only that is then made with one tap. */
  readonly spot?: Place;
  /** The call being corrected. To choose it again is to ask to move its spot. */
  readonly current?: GameEvent;
  /** The likeliest results can be given with their spots in one tap. */
  readonly hasLanes?: boolean;
  readonly asksSeconds?: (choice: Choice) => boolean;
  /** The dialog closes once this has settled without a refusal. */
  readonly onChoose: (...events: GameEvent[]) => unknown;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

const MAX_LANES = 3;
/** The other results of a run or a throw that have a spot are rare forms of these. */
const USUAL_WITH_SPOT = ['tackled', 'wall', 'complete', 'interception'];

const needsOnlySpot = ({ blanks }: Choice): boolean => blanks.length === 1 && typeof blanks[0]!.initial !== 'number';

function rulingOn(state: GameState, event?: GameEvent): string | undefined {
  const outcome = event && apply(state, event);
  return outcome?.ok ? outcome.rulings.map(({ text }) => text).join() : undefined;
}

/** Offers choices in their groups, then asks for any blanks. With a single choice it goes straight to those. */
export function ChoiceDialog(props: Props) {
  const { title, teams, state, choices, spot, current, asksSeconds, onClose, children } = props;
  const needsMore = (choice: Choice): boolean => choice.blanks.length > 0 || Boolean(asksSeconds?.(choice));
  const [picked, setPicked] = useState(choices.length === 1 ? choices.find(needsMore) : undefined);
  const groups = [...new Set(choices.map(({ group }) => group))];
  const inOrder = groups.flatMap((group) => choices.filter((choice) => choice.group === group));

  const lanes = inOrder
    .filter((choice) => needsOnlySpot(choice) && (choice.group === 'kick' || USUAL_WITH_SPOT.includes(choice.id)))
    .slice(0, props.hasLanes ? MAX_LANES : 0);

  async function finish(...events: GameEvent[]): Promise<void> {
    await props.onChoose(...events);
    onClose();
  }

  function pick(choice: Choice): unknown {
    if (!needsMore(choice)) return finish(choice.event);
    const ruling = spot && needsOnlySpot(choice) && rulingOn(state, fill(choice, [spot]));
    return ruling && ruling !== rulingOn(state, current) ? finish(fill(choice, [spot])) : setPicked(choice);
  }

  return (
    <Dialog
      title={picked?.label ?? title}
      wide={picked ? picked.blanks.length > 0 : choices.length > 6}
      onClose={onClose}
    >
      {picked ? (
        <Blanks
          {...{ teams, state, spot, current }}
          choice={picked}
          asksSeconds={asksSeconds?.(picked)}
          onDone={finish}
        />
      ) : (
        <>
          {children}
          {lanes.length > 0 && (
            <SpotLanes {...{ state, spot }} choices={lanes} onChoose={(choice, at) => finish(fill(choice, [at]))} />
          )}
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
        </>
      )}
    </Dialog>
  );
}
