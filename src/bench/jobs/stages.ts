// Referees a game under V8's sampling profiler, and gives each stage's share of the main thread's time.
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { loadTable } from '../../calibration/table-file.ts';
import { Game } from '../../game/game.ts';
import { refereeFrames } from '../../referee/referee.ts';
import { type Direction, openingKickoff } from '../../rules/index.ts';
import { openVideo } from '../../video/files/open-video.ts';

/** A sample belongs to the innermost of these folders on its stack. */
const STAGES: Record<string, string> = {
  'dist/video/': 'decoding',
  'dist/calibration/regist': 'registration',
  'dist/vision/input/': 'true frames, copying and steadying',
  'dist/vision/scene/': 'board, hands and cuts',
  'dist/vision/bases/': 'bases',
  'dist/vision/pieces/': 'bases',
  'dist/vision/ball/': 'ball',
  'dist/flight/': 'flight',
  'dist/officiating/': 'judging',
};

function sharesOf({ nodes, samples = [] }: Profiler.Profile): Record<string, number> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const stages = new Map<number, string>();
  const label = ({ id, callFrame, children = [] }: Profiler.ProfileNode, outer: string): void => {
    const folder = Object.keys(STAGES).find((each) => callFrame.url.includes(each));
    const own = callFrame.functionName === '(garbage collector)' ? 'garbage collection' : folder && STAGES[folder];
    stages.set(id, own || outer);
    for (const child of children) label(byId.get(child)!, own || outer);
  };
  label(nodes[0]!, 'other');
  const shares: Record<string, number> = {};
  for (const id of samples) shares[stages.get(id)!] = (shares[stages.get(id)!] ?? 0) + 1 / samples.length;
  return shares;
}

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.start');
const [video = '', calibration = '', toward] = process.argv.slice(2);
const game = Game.inMemory({ mode: 'recording' });
game.enter([openingKickoff('home', toward as Direction)]);
await refereeFrames(await loadTable(calibration), openVideo(video, { lends: true }), game);
const { profile } = await session.post('Profiler.stop');
console.log(JSON.stringify(sharesOf(profile)));
