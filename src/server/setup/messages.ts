// What passes between the set-up page and the server on the set-up socket. Binary messages are JPEG previews.
import type { Measurements } from '../../calibration/measurements.ts';
import type { Outline } from '../../calibration/overlay.ts';
import type { Pixel } from '../../calibration/units.ts';
import type { Reading } from '../../vision/rig/readings.ts';
import type { TestThrow } from './test-throws.ts';

export const SETUP_SOCKET = '/api/setup';

export type Order =
  /**
   * Calibrate. The answer carries `id`, and a later order replaces one still waiting. The board is pictured afresh
   * only for a new `look`, so a measurement can be corrected while figures stand on it.
   */
  | {
      readonly kind: 'find';
      readonly id: number;
      readonly look: number;
      readonly measurements: Measurements;
      readonly corners?: Pixel[];
    }
  | { readonly kind: 'previews' | 'throws'; readonly wanted: boolean }
  /** `isBare`: the player says that what was taken for figures is only paint. */
  | { readonly kind: 'save'; readonly name: string; readonly isBare?: boolean };

export interface Found {
  readonly errorMm: number;
  readonly lengthMm: number;
  readonly widthMm: number;
  readonly cameraHeightMm: number;
  readonly warnings: readonly string[];
  readonly corners: readonly Pixel[];
  readonly areWallsVague: boolean;
  /** Those that were standing on the board when it was pictured. */
  readonly figures: readonly Pixel[];
}

/** The picture as it is now. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly readings: readonly Reading[];
  /** Empty until the field is found, and while it is `lost`. */
  readonly outlines: readonly Outline[];
  /** The field was found, but the camera has since moved too far or is covered. */
  readonly lost: boolean;
  /** Something is on the board that was not when it was pictured, or has gone from it. */
  readonly changed: boolean;
}

export type News =
  | { readonly kind: 'trouble'; readonly cause: string | null }
  | { readonly kind: 'view'; readonly view: View }
  | { readonly kind: 'found'; readonly id: number; readonly found: Found }
  | { readonly kind: 'not-found'; readonly id: number; readonly cause: string; readonly needsCorners: boolean }
  | { readonly kind: 'throw'; readonly thrown: TestThrow }
  | { readonly kind: 'saved'; readonly name: string }
  /** An order could not be carried out. `refused` also closes the socket. */
  | { readonly kind: 'problem' | 'refused'; readonly error: string };
