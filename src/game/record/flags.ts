import { plural } from '../../rules/words.ts';
import { type GameRecord, isUnsettled } from '../play.ts';

const SETUP_LOST = 'The set-up was lost from a damaged log, so the teams and the settings are only a guess.';

function provisional({ state, plays, resultNotes }: GameRecord): string | undefined {
  if (state.next !== 'final') return undefined;
  const open = plays.flatMap(({ entries }) => entries.filter(isUnsettled)).length;
  if (open > 0) return `Provisional, with ${plural(open, 'open question')}.`;
  return resultNotes.at(-1)?.isApproved === false ? 'Provisional: it was changed after it was approved.' : undefined;
}

/** Why a game's result cannot yet be relied on. It is said wherever the result is shown. */
export const flagsOn = (game: GameRecord): string[] =>
  [game.setup.lost && SETUP_LOST, provisional(game), game.resultFlag].filter((flag) => flag !== undefined);

export const isProvisional = (game: GameRecord): boolean => game.state.next === 'final' && flagsOn(game).length > 0;

export const isAdjourned = ({ setup: { adjourned }, plays, state }: GameRecord): boolean =>
  adjourned !== undefined && state.next !== 'final' && adjourned >= (plays.at(-1)?.entries.at(-1)?.at ?? '');
