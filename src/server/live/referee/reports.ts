import type { Call } from '../../../officiating/call.ts';
import type { Report } from '../../../officiating/report.ts';

/** True for a report that becomes an entry in the game's log. */
export const isEntry = ({ kind }: Report): boolean => kind === 'call' || kind === 'events' || kind === 'question';

export const callIn = (report: Report): Call | undefined =>
  report.kind === 'call' ? report.call : report.kind === 'question' ? report.question.call : undefined;

/** What an entry would have added to the game, for a person to enter if it is still wanted. */
export function wordsFor(report: Report): string {
  if (report.kind === 'question') return report.question.call?.seen ?? report.question.text;
  if (report.kind !== 'events') return callIn(report)?.seen ?? '';
  return report.events
    .map((event) =>
      event.type === 'board' ? `The board ran for ${event.seconds} s.` : `The camera reported "${event.type}".`,
    )
    .join(' ');
}
