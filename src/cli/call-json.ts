import type { Call } from '../officiating/call.ts';

const to = (digits: number, value: number): number => Number(value.toFixed(digits));

/** A call as `--json` gives it. The evidence stays out: its shape is free to change. */
export const callJson = (
  { call, doubt, time, frame, at, straddle, answers, evidence }: Call,
  text: string,
): object => ({
  call,
  doubt,
  time: to(3, time),
  frame,
  at: at ? { x: to(2, at.x), y: to(2, at.y) } : null,
  straddle,
  text,
  answers: answers.map(({ label }) => label),
  margin: evidence.margin
    ? { of: evidence.margin.of, mm: to(1, evidence.margin.mm), bandMm: to(1, evidence.margin.bandMm) }
    : null,
});
