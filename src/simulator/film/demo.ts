// The demo: a kickoff and the drive that follows it, uncut, on a table in the colours of the demo's teams.
import { join } from 'node:path';
import { saveTable } from '../../calibration/table-file.ts';
import { openingKickoff } from '../../rules/index.ts';
import { writeClip } from '../../video/clips/write-clip.ts';
import { type GameOptions, stageGame } from '../game/stage-game.ts';
import { hsv } from '../scene/colour.ts';
import { Film } from './film.ts';
import { writeJson } from './game-folder.ts';

const [RED, BLUE, WHITE, GOLD] = [hsv(3, 0.85, 0.75), hsv(224, 0.8, 0.65), hsv(0, 0, 0.93), hsv(45, 0.85, 0.92)];
const KICKOFF = openingKickoff('home', 'left');

export const DEMO: GameOptions = {
  seed: 6,
  start: KICKOFF,
  script: [
    { play: 'kickoff', kick: 'returned', ends: 'tackled', gains: [14, 24] },
    { play: 'pass', throws: ['defender-on-the-bounce', 'complete'], depth: 8, ends: 'tackled', gains: [6, 20] },
    { play: 'run', handOff: false, ends: 'tackled', gains: [3, 9] },
    { play: 'pass', throws: ['complete'], depth: 12, ends: 'touchdown' },
  ],
  habits: { tossesBack: 0, dropsBall: 0, lateTurn: 0, spareFigures: 0, setsAside: 0, leavesBall: 0, pauseSeconds: 0.6 },
  table: {
    lengthMm: 690,
    tiltDegrees: 2,
    rollDegrees: 0.4,
    ball: 'white',
    clearBases: false,
    lamp: true,
    livery: {
      turf: hsv(122, 0.62, 0.5),
      margin: hsv(125, 0.62, 0.38),
      surround: hsv(27, 0.55, 0.36),
      wall: hsv(215, 0.12, 0.3),
      logo: false,
      ends: [
        { colour: hsv(224, 0.75, 0.5), name: 'HAWKS' },
        { colour: hsv(3, 0.8, 0.58), name: 'BISON' },
      ],
      strips: {
        home: { jersey: RED, trousers: GOLD, helmet: GOLD, base: hsv(0, 0, 0.14) },
        away: { jersey: BLUE, trousers: WHITE, helmet: WHITE, base: hsv(50, 0.1, 0.82) },
      },
    },
  },
};

/** The clip opens this long before the teams stand ready for the kickoff. */
const OPENS_SECONDS = 3;

export async function writeDemo(folder: string): Promise<void> {
  const { venue, timeline, plays } = stageGame(DEMO);
  const film = new Film(venue);
  const from = Math.round(plays[0]!.from - OPENS_SECONDS);
  const calls = plays.flatMap((play) => play.calls);
  await saveTable(join(folder, 'demo.calibration.json'), film.table);
  writeJson(join(folder, 'demo.fixture.json'), {
    format: 'refn-fixture',
    version: 1,
    footage: 'ray-traced',
    note: 'The demo: four plays with no cut, and hands throughout',
    clip: 'demo.mp4',
    calibration: 'demo.calibration.json',
    before: [KICKOFF],
    calls: calls.map(({ play, call, time, at }) => ({ play, call, time: at && time && time - from, at })),
  });
  await writeClip(join(folder, 'demo.mp4'), film.frames(timeline, { from, faults: {} }), 'bundled');
}
