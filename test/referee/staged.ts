import { Game } from '../../src/game/game.ts';
import { Referee } from '../../src/referee/referee.ts';
import { attacks } from '../../src/rules/index.ts';

/** Referees observations into a game that starts as `staged` did. `after` may act as the players. */
export function refereed(staged, { observations = staged.observations, unattended = true, after = () => {} } = {}) {
  const game = Game.inMemory({ mode: unattended ? 'recording' : 'camera' });
  const { next, possession, homeAttacks, ballOn, down, quarter, clock, score } = staged.start;
  game.enter([{ type: 'situation', next, possession, homeAttacks, ballOn, down, quarter, clock, score }]);
  const referee = new Referee(staged.observations[0], game, { unattended });
  const reports = [];
  /** The game as each play was snapped or kicked, by the time of that. */
  const snaps = [];
  for (const observation of observations) {
    reports.push(...referee.observe(observation));
    if (observation.kind === 'board' && observation.on)
      snaps.push({ time: observation.time, state: game.state.play?.snap ?? game.state });
    after(observation, { game, referee, reports });
  }
  const entries = game.plays.flatMap((play) => play.entries);
  return {
    game,
    reports,
    snaps,
    entries,
    calls: entries.flatMap(({ call, question }) => (call && !question ? [call] : [])),
  };
}

export const position = (state) => ({ possession: state.possession, toward: attacks(state) });
