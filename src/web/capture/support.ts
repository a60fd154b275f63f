/** What this browser lacks to be the referee's camera, and what to use instead. */
export function missingSupport(): string | undefined {
  if (!navigator.mediaDevices)
    return 'Browsers lend a camera only to a secure page. Open refn on the computer that runs it, and choose a camera or a phone there.';
  const lacks = [
    typeof VideoEncoder === 'undefined' && 'a video encoder (WebCodecs)',
    !('requestVideoFrameCallback' in HTMLVideoElement.prototype) && 'a way to read each frame',
  ].filter(Boolean);
  if (lacks.length === 0) return undefined;
  return `This browser lacks ${lacks.join(' and ')}. Use Chrome, Edge, Safari 16.4 or later, or Firefox 132 or later on a computer.`;
}
