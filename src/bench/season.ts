// A season to measure: 300 games, each a whole one of runs and passes with every carry credited.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, parseSetup } from '../game/game.ts';
import { GAME_LOG } from '../game/game-log.ts';
import { LOG_FILE, type Stored } from '../game/log-format.ts';
import { Journal } from '../journal/journal.ts';
import { makeHeader, makeLine } from '../journal/lines.ts';
import { League } from '../league/league.ts';
import { REFN } from '../league/rule-file.ts';
import { Random } from '../maths/random.ts';
import { choices, type GameEvent, type GameState, inField } from '../rules/index.ts';

/** Each meets every other once, which makes 300 games. */
const TEAMS = 25;
const DIVISIONS = 5;

function nextEvent(state: GameState, random: Random): GameEvent {
  const offered = choices(state);
  const pick = (...ids: string[]): GameEvent | undefined => offered.find(({ id }) => ids.includes(id))?.event;
  if (!pick('tackled')) return pick('major-touchback') ?? offered[0]!.event;
  const jerseys = { carrier: `${random.whole(20, 29)}`, tackler: `${random.whole(50, 59)}` };
  const run: GameEvent = {
    type: 'run',
    ends: 'tackle',
    ...jerseys,
    to: inField(Math.min(99, state.ballOn + random.whole(0, 9))),
  };
  return (random.chance(0.4) && pick(random.chance(0.1) ? 'touchdown' : 'miss')) || run;
}

/** Writes the season into a data folder without waiting on the disk for each entry, and returns its id. */
export function writeSeason(dataFolder: string): string {
  const league = new League(dataFolder);
  const teams = Array.from({ length: TEAMS }, (_, place) => ({
    kind: 'team' as const,
    team: `Team ${place}`,
    division: `Division ${place % DIVISIONS}`,
  }));
  const seasonId = league.create('Measured', REFN, [...teams, { kind: 'schedule', meetings: 1 }]);
  for (const [place, { home, away }] of league.read(seasonId).schedule.entries()) {
    const setup = parseSetup({
      seasonId,
      settings: { timing: 'play-count' },
      teams: { home: { name: home }, away: { name: away } },
    });
    const journal = Journal.inMemory<Stored>(GAME_LOG, [setup]);
    const [game, random] = [new Game('unsaved', journal), new Random(place)];
    while (game.state.next !== 'final') game.enter([nextEvent(game.state, random)]);
    const folder = join(league.games.folder, `game-${place}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, LOG_FILE),
      makeHeader(GAME_LOG) + journal.entries.map((entry, at) => makeLine(at + 2, entry)).join(''),
    );
  }
  return seasonId;
}
