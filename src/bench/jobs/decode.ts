// The floor: FFmpeg decodes every frame of a file, on the threads that the referee gives it, and no picture is taken out.
import { showings } from '../../video/files/showings.ts';
import { VideoTrack } from '../../video/files/track.ts';

const path = process.argv[2]!;
let seconds = 0;
for await (const { stamp } of showings(await VideoTrack.open(path, path))) seconds = stamp;
console.log(JSON.stringify({ seconds }));
