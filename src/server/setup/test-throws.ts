// A test throw goes through the real tracker and the real judge, with every figure taken for a defender: an
// interception is the hardest call, since it must also rule out a bounce.

import { pixelsPerMm } from '../../calibration/camera.ts';
import { USUAL_EQUIPMENT } from '../../calibration/equipment.ts';
import type { Table } from '../../calibration/table.ts';
import { pixelsApart } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import type { Call } from '../../officiating/call.ts';
import type { Figure } from '../../officiating/figure.ts';
import { judgePass } from '../../officiating/pass/judge.ts';
import { stateForPlay } from '../../rules/index.ts';
import type { Frame } from '../../video/frame.ts';
import { sightingOf } from '../../vision/ball/ball-track.ts';
import { BallWatch } from '../../vision/ball/ball-watch.ts';
import { piecesIn } from '../../vision/still-picture.ts';

export interface TestThrow {
  /**
   * What the camera could be sure of. `hit`: whom it hit, and whether on the fly. `hit-only`: whom, which settles a
   * catch but not an interception. `miss`: that it hit nobody. `doubt`: nothing.
   */
  readonly outcome: 'hit' | 'hit-only' | 'miss' | 'doubt';
  readonly seen: string;
  readonly frames: number;
  /** How far the ball moved during one exposure. */
  readonly smearMm: number;
}

/** The first streaks are of the flight, and the later ones of a slow roll. */
const FLIGHT_STREAKS = 4;

export class TestThrows {
  readonly #watch: BallWatch;
  readonly #pxPerMm: number;

  constructor({ field, camera }: Table) {
    this.#pxPerMm = pixelsPerMm(camera, { x: field.lengthMm / 2, y: 0 });
    this.#watch = new BallWatch({ ballPx: USUAL_EQUIPMENT.ballLength.mm * this.#pxPerMm });
  }

  /** `table` must be registered to the frame. */
  async see(frame: Frame, table: Table): Promise<TestThrow | undefined> {
    const sighting = this.#watch.see(frame);
    if (!sighting) return undefined;
    const state = stateForPlay({ play: 'pass', line: 50, toward: 'right' });
    const figures = (await piecesIn(sighting.background, table))
      .filter(({ kind }) => kind === 'player')
      .map(
        ({ kind: _, look: __, ...base }): Figure => ({
          ...base,
          side: 'defense',
          role: 'defender',
          sure: true,
          hidden: false,
        }),
      );
    const call = judgePass(sightingOf(sighting, table, figures), { table, figures, state });
    if (!call) return undefined;
    const smearPx = median(sighting.streaks.slice(0, FLIGHT_STREAKS).map(({ from, to }) => pixelsApart(from, to)));
    return {
      outcome: outcomeOf(call),
      seen: call.seen,
      frames: sighting.streaks.length,
      smearMm: smearPx / this.#pxPerMm,
    };
  }
}

function outcomeOf({ doubt, evidence }: Call): TestThrow['outcome'] {
  if (doubt) return ['may-have-bounced', 'too-low'].includes(doubt) ? 'hit-only' : 'doubt';
  return evidence.involved.length > 0 ? 'hit' : 'miss';
}
