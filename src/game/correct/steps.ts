// A play as a person tells it: a step for each throw, kick, run or toss, with whatever led up to it. Pages use it too.

import { sum } from '../../maths/statistics.ts';
import type { Accepted, GameEvent, GameState } from '../../rules/index.ts';
import { isLiningUp, ruleOn } from '../count/seam.ts';
import { stateWithin } from '../entries.ts';
import { isAction } from '../event-kinds.ts';
import type { Entry, Play } from '../play.ts';

type Events = readonly GameEvent[];

export function stepsOf(events: Events): GameEvent[][] {
  const steps: GameEvent[][] = [[]];
  for (const event of events) {
    if (steps.at(-1)!.some(isAction) && event.type !== 'toss') steps.push([]);
    steps.at(-1)!.push(event);
  }
  return steps;
}

/** An entry's events or, while it waits for an answer, those of the likeliest. */
export const likelyEvents = ({ events, question }: Entry): Events =>
  events.length === 0 && question?.open ? (question.answers[0]?.events ?? []) : events;

/** The first entry after those that only bring the game to the line-up. */
export const firstOfPlay = ({ entries }: Play): Entry | undefined =>
  entries.find((entry) => entry.call || !(entry.question?.answers[0]?.events ?? entry.events).every(isLiningUp));

/** Whatever that entry says first that only brings the game to the line-up. A new account of the play keeps it. */
export function leadIn(play: Play): Events {
  const { events = [], setAside } = firstOfPlay(play) ?? {};
  return setAside
    ? []
    : events.slice(
        0,
        Math.max(
          0,
          events.findIndex((event) => !isLiningUp(event)),
        ),
      );
}

/** The game from which a new account of a play is told. */
export const startOfAccount = (play: Play): GameState =>
  (ruleOn(stateWithin(play, firstOfPlay(play)?.id), leadIn(play), play.seam) as Accepted).state;

/** The seconds that the board ran, or that an onside kick was live. */
export const secondsIn = (events: Events): number =>
  sum(events.map((event) => (event.type === 'board' || event.type === 'kick' ? (event.seconds ?? 0) : 0)));

/** Runs the board before the last action, which is the one place where every kind of play counts its seconds. */
export function withSeconds(events: Events, seconds: number): GameEvent[] {
  const last = events.findLastIndex(isAction);
  return last < 0 || seconds === 0 ? [...events] : events.toSpliced(last, 0, { type: 'board', seconds });
}
