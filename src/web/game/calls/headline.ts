import type { Ruling, RulingKind } from '../../../rules/index.ts';
import type { CallView, GameView } from '../../../server/live/messages.ts';

/** The biggest news first. */
const HEADLINES: Partial<Record<RulingKind, string>> = {
  final: 'Final',
  touchdown: 'Touchdown',
  safety: 'Safety',
  'field-goal': 'Field goal',
  'try-good': 'The try is good',
  interception: 'Intercepted',
  penalty: 'Flag',
  blocked: 'Blocked',
  fumble: 'Fumble',
  'try-failed': 'No good',
  'field-goal-missed': 'No good',
  'turnover-on-downs': 'Turnover',
  touchback: 'Touchback',
  'first-down': 'First down',
  complete: 'Complete',
  incomplete: 'Incomplete',
  sack: 'Sacked',
  recovery: 'Recovered',
  miss: 'Miss',
  run: 'Down',
  reception: 'Down',
  return: 'Down',
  punt: 'Punt',
  kickoff: 'Kickoff',
  timeout: 'Timeout',
  erased: 'No play',
  quarter: 'End of quarter',
};

/** A call in a word or two, for reading across a room. Tosses and declarations have none. */
export function headline({ rulings, question, setAside, camera, by }: CallView): string | undefined {
  if (setAside) return 'Not counted';
  if (question && !question.assumed) return 'Your call';
  const [kind, text] = Object.entries(HEADLINES).find(([kind]) => rulings.some((ruling) => ruling.kind === kind)) ?? [];
  // A punt that nobody returns ends with the ball going over, which is no news.
  if (kind === 'recovery' && rulings.some((ruling) => ruling.kind === 'punt')) return HEADLINES.punt;
  return kind === 'miss' && by === 'camera' && camera?.doubt ? 'In doubt' : text;
}

/** What is due next is in the score bug already. */
export const told = (rulings: readonly Ruling[]): readonly Ruling[] =>
  rulings.filter(({ kind }, index) => index === 0 || kind !== 'next');

export const summary = (call: CallView): string =>
  call.setAside ??
  (call.rulings.length > 0
    ? told(call.rulings)
        .map(({ text }) => text)
        .join(' ')
    : (call.question?.text ?? 'Struck out.'));

/** The question that the game is waiting on. Those that it has gone on from wait in a list of their own. */
export const openQuestion = ({ calls }: GameView): CallView | undefined =>
  calls.find(({ question, play }) => question && !question.assumed && play === calls[0]?.play);
