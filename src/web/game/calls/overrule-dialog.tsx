import type { ComponentChildren } from 'preact';
import { type Choice, choices, type GameEvent, type GameState } from '../../../rules/index.ts';
import type { TeamLooks } from '../../design/team-colours.ts';
import { ChoiceDialog } from '../entry/choice-dialog.tsx';
import { spotOf } from '../entry/places.ts';

interface Props {
  readonly title: string;
  readonly teams: TeamLooks;
  /** The game just before the call, and the call's events. */
  readonly before: GameState;
  readonly events: readonly GameEvent[];
  /** Where the camera put it, in yards from the left goal line. */
  readonly seenAt?: number;
  readonly onChoose: (event: GameEvent) => unknown;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** What else a call could have been, with others of its own kind first. */
function alternatives(before: GameState, call: GameEvent | undefined): Choice[] {
  // The camera may rule on a kick that nobody declared.
  const state = call?.type === 'kick' && call.kind !== 'kickoff' ? { ...before, declared: call.kind } : before;
  const isLike = ({ event }: Choice): boolean => event.type === call?.type;
  const all = choices(state).filter(({ event }) => event.type !== 'board' && event.type !== 'wait');
  const others = all.filter(
    (choice) =>
      !isLike(choice) && !['declare', 'clock', 'table'].includes(choice.group) && !choice.id.endsWith('-last'),
  );
  return [...all.filter(isLike), ...others];
}

export const OverruleDialog = ({ before, events, seenAt, ...props }: Props) => (
  <ChoiceDialog
    {...props}
    state={before}
    current={events.at(-1)}
    choices={alternatives(before, events.at(-1))}
    spot={spotOf(before, events, seenAt)}
    hasLanes
  />
);
