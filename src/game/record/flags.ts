import type { GameRecord } from '../play.ts';

const SETUP_LOST = 'The set-up was lost from a damaged log, so the teams and the settings are only a guess.';

/** Why a game's result cannot yet be relied on. It is said wherever the result is shown. */
export const flagsOn = ({ setup, resultFlag }: GameRecord): string[] =>
  [setup.lost && SETUP_LOST, resultFlag].filter((flag) => flag !== undefined);
