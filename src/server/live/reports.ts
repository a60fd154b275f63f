import type { Call } from '../../officiating/call.ts';
import type { Report } from '../../officiating/report.ts';

/** True for a report that becomes an entry in the game's log. */
export const isEntry = ({ kind }: Report): boolean => kind === 'call' || kind === 'events' || kind === 'question';

export const callIn = (report: Report): Call | undefined =>
  report.kind === 'call' ? report.call : report.kind === 'question' ? report.question.call : undefined;
