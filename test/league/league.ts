import { changeSchema } from '../../src/league/changes.ts';
import { League } from '../../src/league/league.ts';
import { enterResult } from '../../src/league/membership.ts';
import { REFN } from '../../src/league/rule-file.ts';
import { scratch } from '../scratch.ts';

/** A season of teams named by single letters, with a string for each division. */
export function seasonOf(...divisions) {
  const dataFolder = scratch();
  const league = new League(dataFolder);
  const teams = divisions.flatMap((letters, place) =>
    [...letters].map((team) => ({ kind: 'team', team, division: `D${place}` })),
  );
  const id = league.create('Winter', REFN, teams);
  return {
    ...{ league, id, dataFolder },
    change: (change) => league.change(id, changeSchema.parse(change)),
    view: () => league.view(id),
    /** Each is written as "A 7-3 B". */
    enter(...results) {
      return results.map((text) => {
        const [, home, scored, conceded, away] = /(.+) (\d+)-(\d+) (.+)/.exec(text);
        const result = { type: 'result', score: { home: Number(scored), away: Number(conceded) } };
        return enterResult(league, id, { names: { home, away }, result });
      });
    },
    /** A game of the season with these steps entered, and ended. */
    play(home, away, ...steps) {
      using game = league.games.create(league.setupFor(id, { home, away }));
      for (const step of [...steps, { type: 'end', of: 'game' }]) game.enter([step].flat());
      return game.id;
    },
  };
}
