import type { Answer, Call } from '../call.ts';
import type { Entered, Question } from '../report.ts';
import type { Step } from './step.ts';

const MOST_ANSWERS = 5;

export interface StepSupport {
  /** The steps that fit about as well. */
  readonly rivals: readonly Step[];
  /** The next line-up stands where the step leads, and would have stood elsewhere otherwise. */
  readonly isBorneOut: boolean;
  /** A question goes on with its first answer. */
  readonly assumed: boolean;
}

type Doubtful = Call & { readonly events: readonly [] };

const isDoubtful = (call: Call | undefined): call is Doubtful => call?.events.length === 0;

/** What one step of the chosen account puts in the log. */
export function entriesFor(step: Step, { rivals, isBorneOut, assumed }: StepSupport): Entered[] {
  const { leadUp = [], answer, call, guessedAmong, isInferred } = step;
  const lead: Entered[] = leadUp.length > 0 ? [{ kind: 'events', events: leadUp }] : [];
  // Only a line-up settles a doubt, or vouches for a carrier whom nobody named.
  const isUnsettled = !isBorneOut && (isDoubtful(call) || isInferred);
  if (rivals.length > 0 || guessedAmong || isUnsettled)
    return [...lead, { kind: 'question', question: { ...questionOn(step, rivals, isBorneOut), assumed } }];
  if (call) return [...lead, { kind: 'call', call: settled(call, answer) }];
  return answer.events.length > 0 ? [...lead, { kind: 'events', events: answer.events }] : lead;
}

function questionOn(step: Step, rivals: readonly Step[], isBorneOut: boolean): Omit<Question, 'assumed'> {
  const call = step.call ?? rivals.map((rival) => rival.call).find(isDoubtful);
  const own = isDoubtful(step.call) && !isBorneOut ? step.call.answers : [];
  const offered = [step.answer, ...rivals.map(({ answer }) => answer), ...(step.guessedAmong ?? []), ...own];
  const keys = offered.map(({ events }) => JSON.stringify(events));
  const answers = offered
    .filter((_, i) => keys.indexOf(keys[i]!) === i)
    // Nobody could choose between two that read alike.
    .filter(({ label }, i, all) => all.findIndex((other) => other.label === label) === i)
    .slice(0, MOST_ANSWERS)
    .map(({ label, events }) => ({ label, events }));
  const isOwnDoubt = isDoubtful(call) && !step.isInferred && rivals.every((rival) => (rival.call ?? call) === call);
  if (isOwnDoubt) return { text: call.seen, answers, call };
  const text = step.question ?? rivals[0]?.question ?? call?.seen ?? 'What happened?';
  // A call that is asked about must not pass for a sure one. A throw's own ruling stands whatever is answered.
  const doubt =
    call?.play === 'pass' ? call.doubt : (call?.doubt ?? (call?.play === 'run' ? 'unsure-carrier' : 'undeclared-kick'));
  return { text, answers, ...(call && { call: { ...call, doubt } }) };
}

/** The call, with any doubt gone that the line-up has settled in favour of `answer`. */
function settled(call: Call, { events, ruling }: Answer): Call {
  if (!isDoubtful(call)) return call;
  const seen = `${ruling?.seen ?? call.seen}, as the next line-up shows`;
  return { ...call, ...ruling, seen, doubt: null, events, answers: [] };
}
