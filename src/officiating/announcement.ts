import { cite, type Ruling } from '../rules/index.ts';
import type { Call } from './call.ts';

/** A call as a person reads it: the ruling, what the camera saw, and the rule. `ruling` is the engine's first. */
export const announcement = (call: Call, ruling: Ruling | undefined): string =>
  ruling ? cite(`${ruling.text} ${call.seen}`, ruling.rules) : cite(`No call. ${call.seen}`, ['BASE-31']);
