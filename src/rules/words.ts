import { FIELD_LENGTH, inField, opponent, type Place } from './field.ts';
import { type GameState, toGo } from './state.ts';
import { isKickedTry, tryPoints } from './tries.ts';

const ORDINALS = ['1st', '2nd', '3rd', '4th'];
export const ordinal = (count: number): string => ORDINALS[count - 1] ?? `${count}th`;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;

/** Whole seconds as "2:41". */
export const minutesText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** A penalty's length. Half the distance can leave a fraction, and that is said. */
export const yardsText = (yards: number): string => plural(Math.round(Math.abs(yards) * 10) / 10, 'yard');

/** "the Home 40", "the 50", "the Away end zone". Whole yards are for display only (BASE-25). */
export function placeText({ names, possession }: GameState, place: Place): string {
  const [own, far] = [names[possession], names[opponent(possession)]];
  if (place.zone !== 'field')
    return `the ${place.goal === 'own' ? own : far} ${place.zone === 'stripe' ? 'goal line' : 'end zone'}`;
  const x = Math.min(FIELD_LENGTH - 1, Math.max(1, Math.round(place.x)));
  if (x === FIELD_LENGTH / 2) return 'the 50';
  return x < FIELD_LENGTH / 2 ? `the ${own} ${x}` : `the ${far} ${FIELD_LENGTH - x}`;
}

export const atText = (state: GameState, place: Place): string =>
  `${{ field: 'at', stripe: 'on', 'end-zone': 'in' }[place.zone]} ${placeText(state, place)}`;

export const lineText = (state: GameState): string => placeText(state, inField(state.ballOn));

/** "2nd and 6", "3rd and inches", "1st and goal". */
export function downText(state: GameState): string {
  const distance = state.lineToGain === 'goal' ? 'goal' : Math.round(toGo(state)) || 'inches';
  return `${ordinal(state.down)} and ${distance}`;
}

/** "2:41", or "7 plays" in a play-count game. Any part of a second still shows, since a play can be run in it. */
export function clockText({ clock, settings }: GameState): string {
  if (settings.timing === 'play-count') return plural(clock, 'play');
  return minutesText(Math.ceil(clock));
}

export const scoreText = ({ names, score }: GameState): string =>
  `${names.home} ${score.home}, ${names.away} ${score.away}`;

/** What is due or being played, as a phrase: "Home, 2nd and 6 at the Home 40". */
export function describeState(state: GameState): string {
  const team = state.names[state.possession];
  switch (state.next) {
    case 'toss':
      return state.quarter === 1 ? 'Coin toss' : 'Coin toss for overtime';
    case 'toss-choice':
      return state.quarter <= 4 ? `${team} to choose: receive or kick` : `${team} to choose: first or second`;
    case 'end-choice':
      return `${team} to choose an end`;
    case 'kickoff':
      return `${team} to kick ${state.declared === 'onside' ? 'onside' : 'off'} from ${lineText(state)}`;
    case 'down':
      return `${team}, ${downText(state)} at ${lineText(state)}`;
    case 'try':
      return state.tryValue
        ? `${team}, ${tryPoints(state)}-point ${isKickedTry(state) ? 'kick' : 'try'} from ${lineText(state)}`
        : `${team} to choose a try`;
    case 'last-chance':
      return `${team} to choose: one last fourth-and-15, or the end of the game`;
    case 'final':
      return `Final: ${scoreText(state)}`;
  }
}

/** "2nd quarter, 1:40 left. Home 7, Away 0." */
export const standingText = (state: GameState): string =>
  `${state.quarter > 4 ? 'Overtime' : `${ordinal(state.quarter)} quarter, ${clockText(state)} left`}. ${scoreText(state)}.`;

/** "Q2 1:40", or "OT". */
export const momentText = (state: GameState): string =>
  state.quarter > 4 ? 'OT' : `Q${state.quarter} ${clockText(state)}`;
