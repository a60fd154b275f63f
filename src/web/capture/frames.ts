/** Chromium's reader of a track's frames, which the DOM's types leave out. */
declare const MediaStreamTrackProcessor:
  | (new (init: {
      track: MediaStreamTrack;
      maxBufferSize: number;
    }) => { readable: ReadableStream<VideoFrame> })
  | undefined;

/** Rides out a pause of the page without starving the camera, which has only a dozen or so buffers. */
const FRAMES_HELD = 8;

/** Hands over each frame, stamped with its capture time, until the track ends. `onFrame` must close it. */
export async function readFrames(track: MediaStreamTrack, onFrame: (frame: VideoFrame) => void): Promise<void> {
  if (typeof MediaStreamTrackProcessor === 'undefined') return readAsShown(track, onFrame);
  const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: FRAMES_HELD });
  await readable.pipeTo(new WritableStream({ write: onFrame }));
}

/** Other browsers give frames only as they are shown, so no faster than the screen refreshes. */
async function readAsShown(track: MediaStreamTrack, onFrame: (frame: VideoFrame) => void): Promise<void> {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  video.srcObject = new MediaStream([track]);
  const take: VideoFrameRequestCallback = (now, { captureTime = now }) => {
    if (track.readyState === 'ended') return;
    video.requestVideoFrameCallback(take);
    onFrame(new VideoFrame(video, { timestamp: Math.round(1000 * captureTime) }));
  };
  video.requestVideoFrameCallback(take);
  await video.play();
}
