import {
  attemptsLeft,
  carryingTeam,
  clockText,
  downText,
  type GameState,
  inField,
  placeText,
  type Team,
} from '../../rules/index.ts';
import { tryPoints } from '../../rules/tries.ts';
import { shortNames, type TeamLooks, teamStyle } from './team-colours.ts';
import './score-bug.css';

const QUARTERS = ['1st', '2nd', '3rd', '4th', 'OT'];
const BEFORE_POSSESSION: GameState['next'][] = ['toss', 'toss-choice', 'end-choice', 'final'];

/** What is due, in two or three words. */
function situation(state: GameState): string {
  const stage = state.play?.stage;
  if (stage?.is === 'return') return 'Return';
  if (stage?.is === 'toss' || stage?.is === 'scramble') return 'Loose ball';
  if (state.declared === 'punt') return 'Punt';
  if (state.declared === 'field-goal') return state.next === 'try' ? 'Kicked try' : 'Field goal';
  if (state.next === 'down') return downText(state).replace(' and ', ' & ');
  if (state.next === 'kickoff') return state.declared === 'onside' ? 'Onside kick' : 'Kickoff';
  if (state.next === 'try') return state.tryValue ? `Try for ${tryPoints(state)}` : 'Try';
  return { 'last-chance': 'Last chance', final: 'Final' }[state.next as string] ?? 'Coin toss';
}

function detail(state: GameState): string {
  const left = attemptsLeft(state);
  if (left !== null) return left === 1 ? 'Last attempt' : `${left} attempts left`;
  if (BEFORE_POSSESSION.includes(state.next) || (state.next === 'try' && !state.tryValue)) return '';
  const stage = state.play?.stage;
  const place = placeText(state, (stage && 'at' in stage && stage.at) || inField(state.ballOn)).replace(/^the /, '');
  return place === '50' ? 'Midfield' : place;
}

function Side({ teams, state, team }: { teams: TeamLooks; state: GameState; team: Team }) {
  const hasBall = !BEFORE_POSSESSION.includes(state.next) && carryingTeam(state) === team;
  const left = state.timeouts[team];
  return (
    <div class={`side ${team}`} style={teamStyle(teams, team)}>
      <div class="name">
        <span title={teams[team].name}>{state.names[team]}</span>
        <span class="timeouts" role="img" aria-label={`${left} timeouts left`}>
          {Array.from({ length: state.settings.timeoutsPerHalf }, (_, index) => (
            <i key={index} class={index < left ? 'left' : undefined} />
          ))}
        </span>
      </div>
      {hasBall && <i class="ball" role="img" aria-label="has the ball" />}
      <b class="score">{state.score[team]}</b>
    </div>
  );
}

/** The score, the clock and the down. It takes its size from its width. */
export function ScoreBug({
  teams,
  isProvisional,
  ...props
}: {
  teams: TeamLooks;
  state: GameState;
  isProvisional?: boolean;
}) {
  const state = { ...props.state, names: shortNames(teams) };
  return (
    <section class="score-bug" aria-label="Score">
      <div>
        <Side teams={teams} state={state} team="home" /> <Side teams={teams} state={state} team="away" />{' '}
        <div class="time">
          <span>{QUARTERS[state.quarter - 1]}</span> {state.quarter <= 4 && <b>{clockText(state)}</b>}
        </div>{' '}
        <div class="situation">
          <b>{situation(state)}</b> <span>{isProvisional ? 'Provisional' : detail(state)}</span>
        </div>
      </div>
    </section>
  );
}
