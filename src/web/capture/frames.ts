/** Chromium's reader of a track's frames, which the DOM's types leave out. */
declare const MediaStreamTrackProcessor:
  | (new (init: {
      track: MediaStreamTrack;
      maxBufferSize: number;
    }) => { readable: ReadableStream<VideoFrame> })
  | undefined;

/** Rides out a pause of the page without starving the camera, which has only a dozen or so buffers. */
const FRAMES_HELD = 8;

/** Without it, frames come only as they are shown: no faster than the screen refreshes, and not while it is covered. */
export const readsEveryFrame = (): boolean => typeof MediaStreamTrackProcessor !== 'undefined';

/** Lends each frame, stamped with its capture time, until the track ends. */
export async function readFrames(track: MediaStreamTrack, onFrame: (frame: VideoFrame) => void): Promise<void> {
  function lend(frame: VideoFrame): void {
    try {
      onFrame(frame);
    } finally {
      frame.close();
    }
  }
  if (!readsEveryFrame()) return readAsShown(track, lend);
  const { readable } = new MediaStreamTrackProcessor!({ track, maxBufferSize: FRAMES_HELD });
  await readable.pipeTo(new WritableStream({ write: lend }));
}

/** Browsers slow or pause a video that cannot be seen, so this one is on the page, as a faint dot. */
const BARELY_SHOWN = 'position: fixed; top: 0; left: 0; width: 2px; height: 2px; opacity: 0.05; pointer-events: none';
const CHECK_MS = 500;

async function readAsShown(track: MediaStreamTrack, onFrame: (frame: VideoFrame) => void): Promise<void> {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, ariaHidden: 'true' });
  video.style.cssText = BARELY_SHOWN;
  video.srcObject = new MediaStream([track]);
  document.documentElement.append(video);
  const take: VideoFrameRequestCallback = (now, { captureTime = now }) => {
    if (track.readyState === 'ended') return;
    video.requestVideoFrameCallback(take);
    onFrame(new VideoFrame(video, { timestamp: Math.round(1000 * captureTime) }));
  };
  video.requestVideoFrameCallback(take);
  // A track that is stopped fires no event, and a phone pauses its videos while it is locked.
  while (track.readyState !== 'ended') {
    if (video.paused) video.play().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  }
  video.remove();
}
