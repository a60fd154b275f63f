import { z } from 'zod';

export const dateSchema = z.iso.date('Give a date that exists, as year-month-day: 2031-01-18.');

/** The local date, as 2031-12-25. */
export const dayOf = (time: string | number): string => new Date(time).toLocaleDateString('sv');

/** The date that was given for a game, or else the day on which it was started. */
export const playedOn = ({ setup, started }: { setup: { date?: string }; started: string }): string =>
  setup.date ?? dayOf(started);
