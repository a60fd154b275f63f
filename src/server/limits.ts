const MB = 2 ** 20;

/** Three hours of 4K at 60 fps from a phone is about 72 GB. */
export const MAX_UPLOAD_BYTES = 128 * 1024 * MB;

/** A JSON request. The largest is a call with its evidence, which is tens of kilobytes. */
export const MAX_BODY_BYTES = MB;

/** A WebSocket message. A 4K frame is 12 MB before it is compressed. */
export const MAX_MESSAGE_BYTES = 16 * MB;

/** A WebSocket message of JSON, checked before it is parsed. The largest is under a kilobyte. */
export const MAX_JSON_MESSAGE_BYTES = 64 * 1024;

/** Rates are counted over this long, so that the burst after a stall passes. */
export const RATE_WINDOW_MS = 10_000;

/** For each client. Stepping through a review asks for about 60 frames a second. */
export const MAX_REQUESTS_PER_WINDOW = 3000;

/** For each socket. The fastest cameras send 240 frames a second. */
export const MAX_MESSAGES_PER_WINDOW = 6000;
