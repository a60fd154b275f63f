import { Check } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { fromOtherEnd, snapSpot } from '../../../rules/field.ts';
import {
  apply,
  attacks,
  attemptsLeft,
  awaited,
  cite,
  type EventOf,
  fromLeft,
  type GameState,
  inField,
  opposite,
  TEAMS,
  toGo,
  yardLine,
} from '../../../rules/index.ts';
import { OVERTIME } from '../../../rules/period.ts';
import { attempting, attemptsAllowed } from '../../../rules/state.ts';
import { Button } from '../../design/button.tsx';
import { Counter } from '../../design/counter.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Choice } from '../../design/fields.tsx';
import { Notice } from '../../design/notice.tsx';
import { ScoreBug } from '../../design/score-bug.tsx';
import { shortNames, type TeamLooks } from '../../design/team-colours.ts';
import { type Change, isPlayDue, scoreboardEvent } from './scoreboard-change.ts';
import { SpotPicker } from './spot-picker.tsx';
import { WAYS } from './ways.ts';
import './scoreboard-dialog.css';

const QUARTERS = ['1', '2', '3', '4', 'OT'].map((label, index) => ({ value: index + 1, label }));
const NEXT = [
  { value: 'kickoff', label: 'Kickoff' },
  { value: 'down', label: 'Down' },
  { value: 'try', label: 'Try' },
] as const;
const MAX_SCORE = 999;
const MAX_MINUTES = 59;

interface Props {
  readonly teams: TeamLooks;
  readonly state: GameState;
  /** A picture of the table, drawn as the game would stand. A tap on it gives yards from the left goal line. */
  readonly picture?: (state: GameState, onSpot: (yards: number) => void) => ComponentChildren;
  /** The dialog closes once this has settled without a refusal. */
  readonly onSet: (event: EventOf<'scoreboard'>) => unknown;
  readonly onClose: () => void;
}

/** Every part of the scoreboard, shown as it will stand. What was changed becomes one event. */
export function ScoreboardDialog({ teams, state, picture, onSet, onClose }: Props) {
  const [change, setChange] = useState<Change>({});
  const set = (part: Change): void => setChange({ ...change, ...part });
  const outcome = apply(state, { type: 'scoreboard', ...change });
  const shown = outcome.ok ? outcome.state : state;
  const event = outcome.ok ? scoreboardEvent(state, change) : undefined;
  const names = shortNames(teams);
  // A clock set to nothing ends the quarter, which the score above shows. The fields keep what was set.
  const { quarter = state.quarter, clock = Math.ceil(shown.clock) } = change;
  const [minutes, seconds] = [Math.floor(clock / 60), clock % 60];
  const isOvertime = quarter === OVERTIME;

  function setQuarter(quarter: number): void {
    const needsNext = change.next ?? (isPlayDue(state) ? undefined : 'down');
    set({ quarter, next: quarter === OVERTIME ? 'try' : needsNext, attempts: undefined });
  }
  function spot(ballOn: number): void {
    set({ fromHomeGoal: snapSpot(shown.possession === 'home' ? ballOn : fromOtherEnd(ballOn)) });
  }
  async function save(): Promise<void> {
    if (event) await onSet(event);
    onClose();
  }

  const tallies = TEAMS.flatMap((team) => [
    <Counter
      key={`${team} score`}
      label={`${names[team]} score`}
      value={shown.score[team]}
      range={[0, MAX_SCORE]}
      onChange={(score) => set({ points: { ...change.points, [team]: score - state.score[team] || undefined } })}
    />,
    <Counter
      key={`${team} timeouts`}
      label={`${names[team]} timeouts`}
      value={shown.timeouts[team]}
      range={[0, isOvertime ? 0 : state.settings.timeoutsPerHalf]}
      onChange={(left) =>
        set({ timeouts: { ...change.timeouts, [team]: left === state.timeouts[team] ? undefined : left } })
      }
    />,
  ]);
  const time =
    state.settings.timing === 'timed' ? (
      <>
        <Counter
          label="Minutes"
          value={minutes}
          range={[0, MAX_MINUTES]}
          onChange={(to) => set({ clock: 60 * to + seconds })}
        />
        <Counter label="Seconds" value={seconds} range={[0, 59]} onChange={(to) => set({ clock: 60 * minutes + to })} />
      </>
    ) : (
      <Counter label="Plays left" value={clock} range={[0, MAX_SCORE]} onChange={(clock) => set({ clock })} />
    );

  return (
    <Dialog title="Set the scoreboard" wide onClose={onClose}>
      <div class="set-scoreboard stack">
        <ScoreBug teams={teams} state={shown} />
        <div class="columns">{tallies}</div>
        <div class="columns">
          <div class="double">
            <Choice label="Quarter" options={QUARTERS} value={quarter} onChange={setQuarter} />
          </div>
          {!isOvertime && time}
        </div>
        <div class="columns wide">
          <Choice
            label="Next"
            options={isOvertime ? NEXT.slice(-1) : NEXT}
            value={shown.next}
            onChange={(next) => set({ next: next as Change['next'], fromHomeGoal: undefined, attempts: undefined })}
          />
          {isPlayDue(shown) && (
            <>
              <Choice
                label={shown.next === 'kickoff' ? 'Kicking' : 'With the ball'}
                options={TEAMS.map((value) => ({ value, label: names[value] }))}
                value={shown.possession}
                onChange={(possession) => set({ possession })}
              />
              <Choice
                label="Going"
                options={WAYS}
                value={attacks(shown)}
                onChange={(way) => set({ homeAttacks: shown.possession === 'home' ? way : opposite(way) })}
              />
            </>
          )}
        </div>
        {(shown.next === 'down' || shown.next === 'kickoff') && (
          <div class="spot">
            {picture?.(shown, (yards) => spot(Math.round(fromLeft(shown, yards))))}
            <div class="stack">
              <SpotPicker
                teams={teams}
                state={shown}
                kind="yard-line"
                place={inField(shown.ballOn)}
                onChange={(place) => spot(yardLine(place))}
              />
              {shown.next === 'down' && (
                <div class="columns">
                  <Counter label="Down" value={shown.down} range={[1, 4]} onChange={(down) => set({ down })} />
                  <Counter
                    label="Yards to go"
                    value={Math.max(1, Math.round(toGo(shown)))}
                    range={[1, Math.ceil(fromOtherEnd(shown.ballOn))]}
                    onChange={(toGo) => set({ toGo })}
                  />
                  <Attempts state={shown} onChange={(attempts) => set({ attempts })} />
                </div>
              )}
            </div>
          </div>
        )}
        {shown.next === 'try' && <Attempts state={shown} onChange={(attempts) => set({ attempts })} />}
        {!outcome.ok && <Notice tone="problem">{cite(outcome.reason, outcome.rules)}</Notice>}
        <Button tone="primary" icon={Check} shortcut="Enter" disabled={!event} onClick={save}>
          Set the scoreboard
        </Button>
      </div>
    </Dialog>
  );
}

const Attempts = ({ state, onChange }: { state: GameState; onChange: (left: number) => void }) =>
  ['snap', 'another-throw', 'another-field-goal'].includes(awaited(state)) ? (
    <Counter
      label="Attempts left"
      value={attemptsLeft(state) ?? attemptsAllowed(state, attempting(state))}
      range={[1, attemptsAllowed(state, attempting(state))]}
      onChange={onChange}
    />
  ) : null;
