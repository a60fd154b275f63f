import {
  attacks,
  fromLeft,
  type GameState,
  inField,
  opponent,
  type Place,
  type Team,
  yardLine,
} from '../../../rules/index.ts';
import { shortNames, type TeamLooks, teamStyle } from '../../design/team-colours.ts';
import './field.css';

/** In yards. It is drawn narrower than a real field, since only the yard line is ever entered. */
const HEIGHT = 26;
const YARD_LINES = Array.from({ length: 19 }, (_, index) => 5 * (index + 1));

interface Props {
  readonly teams: TeamLooks;
  readonly state: GameState;
  /** Left out, it is where the game has it. */
  readonly ball?: Place;
  /** Told where a finger is, in yards from the offense's goal line. */
  readonly onPoint?: (x: number) => void;
}

/** The line of the snap or kick, and the line to gain, in yards from the left goal line. */
export function linesOf(state: GameState): { line?: number; toGain?: number } {
  const hasLine = state.next === 'down' || state.next === 'kickoff' || (state.next === 'try' && state.tryValue);
  if (!hasLine || state.play?.stage.is === 'return') return {};
  const toGain = state.next === 'down' && state.lineToGain !== 'goal' ? fromLeft(state, state.lineToGain) : undefined;
  return { line: fromLeft(state, state.ballOn), toGain };
}

/** Where the ball is: with its carrier, or else on the line. */
function ballOf(state: GameState): Place | undefined {
  const stage = state.play?.stage;
  return (
    (stage && 'at' in stage && stage.at) || (linesOf(state).line === undefined ? undefined : inField(state.ballOn))
  );
}

/** Where a pointer is on an element that spans the field and its end zones, in yards from the left goal line. */
export function yardsAt({ currentTarget, clientX }: MouseEvent): number {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  return ((clientX - left) / width) * 120 - 10;
}

function EndZone({ teams, team, left }: { teams: TeamLooks; team: Team; left: number }) {
  const name = shortNames(teams)[team];
  return (
    <g class="end-zone" style={teamStyle(teams, team)}>
      <rect x={left} width={10} height={HEIGHT} />
      <text
        transform={`translate(${left + 5} ${HEIGHT / 2}) rotate(${left < 0 ? -90 : 90})`}
        textLength={name.length > 8 ? HEIGHT - 3 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {name}
      </text>
    </g>
  );
}

/** The field as the players see it, with the ball and the two lines. */
export function DrawnField({ teams, state, ball = ballOf(state), onPoint }: Props) {
  const { line, toGain } = linesOf(state);
  const isRightward = attacks(state) === 'right';
  const defendsLeft = isRightward ? state.possession : opponent(state.possession);

  function point(event: PointerEvent): void {
    if (event.buttons !== 0) onPoint?.(fromLeft(state, yardsAt(event)));
  }

  return (
    <svg
      class={onPoint ? 'drawn-field pointable' : 'drawn-field'}
      viewBox={`-10 0 120 ${HEIGHT}`}
      role="img"
      aria-label="The field"
      onPointerDown={point}
      onPointerMove={point}
    >
      <EndZone teams={teams} team={defendsLeft} left={-10} />
      <EndZone teams={teams} team={opponent(defendsLeft)} left={100} />
      <path class="paint" d={YARD_LINES.map((x) => `M${x} 0v${HEIGHT}`).join('')} />
      <path class="stripe" d={`M0 0v${HEIGHT}M100 0v${HEIGHT}`} />
      {YARD_LINES.filter((x) => x % 10 === 0).map((x) => (
        <text key={x} x={x} y={HEIGHT - 3.5}>
          {Math.min(x, 100 - x)}
        </text>
      ))}
      {toGain !== undefined && <path class="to-gain" d={`M${toGain} 0v${HEIGHT}`} />}
      {line !== undefined && (
        <>
          <path class="line" d={`M${line} 0v${HEIGHT}`} />
          <path class="way" d={`M${line} 2l${isRightward ? 3.5 : -3.5} 2.2L${line} 6.4z`} />
        </>
      )}
      {ball && (
        <g class="ball" transform={`translate(${fromLeft(state, yardLine(ball))} ${HEIGHT / 2})`}>
          {onPoint && <path class="plumb" d={`M0 ${-HEIGHT / 2}v${HEIGHT}`} />}
          <path d="M-2.6 0Q0 -3 2.6 0Q0 3 -2.6 0zM-1 0h2" />
        </g>
      )}
    </svg>
  );
}
