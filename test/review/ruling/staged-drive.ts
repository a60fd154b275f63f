import { stageGame, TIDY_HABITS } from '../../../src/simulator/index.ts';

export const AT_THE_30 = { next: 'down', possession: 'home', homeAttacks: 'right', ballOn: 30 };

/** Observations of three runs. The first is a hand-off, which only the next line-up reveals. */
export const drive = stageGame({
  seed: 2,
  start: AT_THE_30,
  habits: TIDY_HABITS,
  script: [
    { play: 'run', handOff: true, ends: 'tackled', gains: [5, 20] },
    { play: 'run', handOff: false },
    { play: 'run', handOff: false },
  ],
});
