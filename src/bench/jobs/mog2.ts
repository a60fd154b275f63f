// The baseline: OpenCV's MOG2 background subtraction with connected components, on the luma of each frame.
import { createRequire } from 'node:module';
import { openVideo } from '../../video/files/open-video.ts';

interface Mat {
  readonly data: Uint8Array;
}

/** The little of OpenCV that is used. */
interface OpenCv {
  Mat: new (...shape: number[]) => Mat;
  BackgroundSubtractorMOG2: new (
    history: number,
    threshold: number,
    shadows: boolean,
  ) => { apply(picture: Mat, mask: Mat): void };
  connectedComponentsWithStats(mask: Mat, labels: Mat, stats: Mat, centres: Mat): number;
  CV_8UC1: number;
}

const { cv }: { cv: OpenCv } = createRequire(import.meta.url)('opencv-wasm');
// OpenCV's own history and threshold. Grey frames and no search for shadows make it as fast as it can be.
const subtractor = new cv.BackgroundSubtractorMOG2(500, 16, false);
const [mask, labels, stats, centres] = [new cv.Mat(), new cv.Mat(), new cv.Mat(), new cv.Mat()];
let picture: Mat | undefined;
let blobs = 0;
for await (const { width, height, y } of openVideo(process.argv[2]!)) {
  picture ??= new cv.Mat(height, width, cv.CV_8UC1);
  picture.data.set(y);
  subtractor.apply(picture, mask);
  blobs += cv.connectedComponentsWithStats(mask, labels, stats, centres) - 1;
}
console.log(JSON.stringify({ blobs }));
