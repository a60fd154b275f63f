/** Which camera, and how it is run. A browser's device ids mean nothing to another, so each keeps its own choices. */
export interface CameraChoice {
  /** A paired phone sends the pictures, and this browser opens no camera. */
  readonly isPhone?: boolean;
  /** Without it, the browser's default camera. */
  readonly deviceId?: string;
  /** `null` leaves the exposure to the camera. */
  readonly exposureMs: number | null;
}

/** A fast throw smears by about two ball lengths in this time, and a desk lamp still lights the board. */
const FIRST_CHOICE: CameraChoice = { exposureMs: 4 };

const keyOf = (table: string | undefined): string => (table === undefined ? 'camera' : `camera/${table}`);

/** The choice made for a table, or else the last one made. */
export function rememberedChoice(table?: string): CameraChoice {
  try {
    const text = localStorage.getItem(keyOf(table)) ?? localStorage.getItem(keyOf(undefined));
    return { ...FIRST_CHOICE, ...JSON.parse(text ?? '{}') };
  } catch {
    return FIRST_CHOICE;
  }
}

export function rememberChoice(table: string | undefined, choice: CameraChoice): void {
  try {
    for (const key of [keyOf(table), keyOf(undefined)]) localStorage.setItem(key, JSON.stringify(choice));
  } catch {
    // With storage blocked, the default camera is opened next time.
  }
}
