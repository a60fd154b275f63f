import { around } from '../../calibration/pixels.ts';
import { pixelsApart } from '../../calibration/units.ts';
import type { Streak } from '../../observations/sighting.ts';
import type { Picture } from '../../video/frame.ts';
import type { BallTrack } from './ball-track.ts';

/** A strobe picture of what a `BallWatch` saw: the ball from every frame laid on one picture, and ringed. */
export class TrackPicture {
  readonly picture: Picture;
  private readonly shapes: string[] = [];

  constructor({ width, height, y, u, v }: Picture) {
    this.picture = { width, height, y: Uint8Array.from(y), u: Uint8Array.from(u), v: Uint8Array.from(v) };
  }

  add({ streaks, frames, launch, rest }: BallTrack): void {
    for (const streak of streaks) {
      const frame = frames.find(({ index }) => index === streak.frame);
      if (frame?.width === this.picture.width && frame.height === this.picture.height) this.paste(frame, streak);
      const { from, to, widthPx } = streak;
      const degrees = (Math.atan2(to.v - from.v, to.u - from.u) * 180) / Math.PI;
      const size = `width="${pixelsApart(from, to) + 2 * widthPx}" height="${2 * widthPx}" rx="${widthPx}"`;
      const place = `translate(${from.u} ${from.v}) rotate(${degrees}) translate(${-widthPx} ${-widthPx})`;
      this.shapes.push(`<rect ${size} transform="${place}" stroke="yellow"/>`);
    }
    const radius = 1.5 * streaks[0]!.widthPx;
    if (launch) this.shapes.push(`<circle cx="${launch.u}" cy="${launch.v}" r="${radius}" stroke="cyan"/>`);
    if (rest) this.shapes.push(`<circle cx="${rest.u}" cy="${rest.v}" r="${radius}" stroke="magenta"/>`);
  }

  /** The rings, to draw over `picture`. */
  get svg(): string {
    const { width, height } = this.picture;
    const box = `width="${width}" height="${height}" viewBox="-0.5 -0.5 ${width} ${height}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${box} fill="none">${this.shapes.join('')}</svg>`;
  }

  private paste(frame: Picture, { from, to, widthPx }: Streak): void {
    const { width, height } = frame;
    const { left, top, right, bottom } = around([from, to], widthPx);
    for (let v = Math.max(Math.round(top), 0); v < Math.min(bottom, height); v++)
      for (let u = Math.max(Math.round(left), 0); u < Math.min(right, width); u++) {
        const chroma = (v >> 1) * ((width + 1) >> 1) + (u >> 1);
        this.picture.y[v * width + u] = frame.y[v * width + u]!;
        this.picture.u[chroma] = frame.u[chroma]!;
        this.picture.v[chroma] = frame.v[chroma]!;
      }
  }
}
