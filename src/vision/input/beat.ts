// A sensor exposes on a regular beat, but some programs stamp a frame as it arrives, up to most of a period late. The
// model is: stamp = start + period * tick + delay, where the tick passes over dropped frames and 0 <= delay < period.
import { mean, quantile } from '../../maths/statistics.ts';

/** The beat is fitted to this many of the latest frames, once there are `least`. */
const WINDOW = { least: 12, most: 150 };
/** Stamps within this share of a period of the beat are only rounded, and are left as they are. */
const STEADY_SHARE = 0.06;
/** The share of its error that the running beat makes up in each frame: little, so that it stays even. */
const PULL = 0.01;
/** After a gap of this many periods the count of ticks is too unsure to carry on. */
const LONGEST_GAP = 12;

interface Stamp {
  readonly tick: number;
  readonly time: number;
}

export class Beat {
  #stamps: Stamp[] = [];
  #fit: ReturnType<typeof fitted> | undefined;
  #told = -Infinity;

  /** When a frame stamped `time` was exposed. Times must be given in order. */
  exposed(time: number): number {
    const last = this.#stamps.at(-1);
    // A steady beat, known from a full window, is fitted again only now and then.
    const holds = this.#fit?.isSteady && this.#stamps.length === WINDOW.most && last!.tick % WINDOW.least !== 0;
    if (!holds) this.#fit = this.#stamps.length >= WINDOW.least ? fitted(this.#stamps) : undefined;
    const fit = this.#fit;
    // The allowance is for the error of the fit, which would otherwise hide a drop before a prompt frame.
    const allowance = fit ? (fit.isSteady ? 0.5 : 0.08) : 0;
    const ticks = fit && last ? Math.max(1, Math.floor((time - fit.earliest(last.tick)) / fit.period + allowance)) : 1;
    const stamp = { tick: (last?.tick ?? 0) + ticks, time };
    this.#stamps = ticks > LONGEST_GAP ? [stamp] : [...this.#stamps.slice(1 - WINDOW.most), stamp];
    if (!fit || fit.isSteady || ticks > LONGEST_GAP) this.#told = Math.max(time, this.#told + 1e-4);
    else {
      const even = this.#told + ticks * fit.period;
      const error = fit.earliest(stamp.tick) - even;
      this.#told = even + (Math.abs(error) > 1.5 * fit.period ? Math.max(error, -fit.period / 2) : PULL * error);
    }
    return this.#told;
  }
}

function fitted(stamps: readonly Stamp[]): { period: number; isSteady: boolean; earliest: (tick: number) => number } {
  const [meanTick, meanTime] = [mean(stamps.map(({ tick }) => tick)), mean(stamps.map(({ time }) => time))];
  let [product, square] = [0, 0];
  for (const { tick, time } of stamps) {
    product += (tick - meanTick) * (time - meanTime);
    square += (tick - meanTick) ** 2;
  }
  const period = product / square;
  const least = Math.min(...stamps.map(({ tick, time }) => time - meanTime - (tick - meanTick) * period));
  // Judged step by step, so that frames dropped before the beat was known do not make steady stamps seem uneven.
  const gaps = stamps.slice(-WINDOW.least * 2).flatMap(({ time }, i, all) => (i > 0 ? [time - all[i - 1]!.time] : []));
  const usual = quantile(gaps, 0.5);
  const offBeat = gaps.filter((gap) => Math.abs(gap / usual - Math.round(gap / usual)) > 2 * STEADY_SHARE);
  const isSteady = offBeat.length < gaps.length / 4;
  return { period, isSteady, earliest: (tick) => meanTime + least + (tick - meanTick) * period };
}
