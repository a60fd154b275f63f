import {
  clockText,
  describeState,
  type GameEvent,
  type GameState,
  opponent,
  type RuleId,
  type Team,
} from '../../rules/index.ts';
import { capitalised, minutesText } from '../../rules/words.ts';
import { atSnap } from '../count/seam.ts';
import type { Moment } from '../log-format.ts';
import type { Entry, GameRecord, Play } from '../play.ts';
import { plainJersey } from '../teams.ts';

export interface PlayLine {
  readonly id: number;
  /** An interlude, such as a toss or a timeout, has none. */
  readonly number: number | null;
  readonly quarter: number;
  readonly clock: string;
  readonly offense: Team;
  readonly situation: string;
  /** The rulings, as the referee said them. */
  readonly text: string;
  readonly rules: readonly RuleId[];
  /** After the play. */
  readonly score: GameState['score'];
  readonly scored: boolean;
  readonly by: 'camera' | 'person' | 'camera and person';
  /** Who took part, where jerseys were named. */
  readonly players: string;
  /** Where a filmed play begins. */
  readonly video?: Moment;
  /** Why it does not follow from the play before. */
  readonly seam?: string;
  /** Doubts, overrules, notes, and whatever does not count. */
  readonly remarks: readonly string[];
}

export const videoText = ({ frame, time }: Moment): string =>
  `video ${minutesText(Math.floor(time))}${((Math.floor(time * 1000) % 1000) / 1000).toFixed(3).slice(1)}, frame ${frame}`;

function remarksOn({ call, question, overruled, accepted, note }: Entry): string[] {
  const remarks = [];
  if (overruled) remarks.push(call ? `Overruled. The camera had said: ${call.seen}` : 'Corrected by hand.');
  else if (call?.doubt) remarks.push(`In doubt${accepted ? ', and accepted' : ''}: ${call.seen}`);
  if (question?.open) {
    const assumed = question.assumed ? ` Assumed for now: ${question.answers[0]?.label}.` : '';
    remarks.push(`Unanswered: ${question.text}${assumed}`);
  }
  if (note) remarks.push(`Note: ${note}`);
  return remarks;
}

/** The jerseys that an event names: each with its part, and whether he is on the side that has the ball. */
function castOf(event: GameEvent): [part: string, jersey: string | undefined, hasBall: boolean][] {
  if (event.type === 'fumble') return [['lost by', event.carrier, true]];
  if (event.type === 'run') {
    return [
      ['carried by', event.carrier, true],
      ['tackled by', event.tackler, false],
    ];
  }
  if (event.type !== 'throw' && event.type !== 'kick') return [];
  const hit = event.path.find((contact) => 'jersey' in contact);
  return [
    event.type === 'throw' ? ['thrown by', event.passer, true] : ['kicked by', event.kicker, true],
    ['hit', hit && 'jersey' in hit ? hit.jersey : undefined, hit?.hit !== 'opponent'],
  ];
}

function playersIn({ setup }: GameRecord, { entries, before }: Play): string {
  const named = entries.flatMap(({ events, rulings, setAside }) =>
    (setAside ? [] : events).flatMap((event) => {
      const carry = event.type === 'run' || event.type === 'fumble';
      const withBall = rulings.find(({ kind }) => carry && kind === 'return')?.team ?? before.possession;
      return castOf(event).flatMap(([part, written, hasBall]) => {
        const jersey = written && plainJersey(written);
        const player = setup.teams[hasBall ? withBall : opponent(withBall)].roster.find((p) => p.number === jersey);
        return jersey === undefined ? [] : [`${part} #${jersey} ${player?.name ?? ''}`.trim()];
      });
    }),
  );
  const text = [...new Set(named)].join(', ');
  return text && `${capitalised(text)}.`;
}

function misfitRemarks({ entries, misfit, rulings }: Play): string[] {
  if (misfit)
    return [entries.some(({ setAside, lapsed }) => setAside && !lapsed) ? `No longer fits: ${misfit}` : misfit];
  return rulings.length > 0 ? [] : entries.flatMap(({ setAside }) => setAside ?? []).slice(0, 1);
}

function lineOf(game: GameRecord, play: Play): PlayLine {
  const { id, number, before, after, entries, seam } = play;
  const snap = number === null ? before : atSnap(play);
  // What is due next, and how many attempts are left, show in what follows.
  const said = play.rulings.filter(
    ({ kind, rules }) =>
      kind !== 'next' && !(kind === 'notice' && (rules.includes('PASS-1') || rules.includes('FG-3'))),
  );
  const sources = [...new Set(entries.map(({ by }) => by))];
  return {
    id,
    number,
    quarter: snap.quarter,
    clock: snap.quarter > 4 ? '' : clockText(snap),
    offense: snap.possession,
    situation: number === null ? '' : describeState(snap),
    text:
      said.map(({ text }) => text).join(' ') ||
      (entries.some(({ setAside }) => setAside) ? 'Not counted.' : 'Under way.'),
    rules: [...new Set(said.flatMap(({ rules }) => rules.slice(0, 1)))],
    score: after.score,
    scored: after.score.home !== before.score.home || after.score.away !== before.score.away,
    by: sources.length > 1 ? 'camera and person' : (sources[0] ?? 'person'),
    players: playersIn(game, play),
    video: play.footage?.from,
    seam: seam?.text,
    remarks: [...entries.flatMap(remarksOn), ...misfitRemarks(play)],
  };
}

export function playByPlay(game: GameRecord): PlayLine[] {
  return game.plays
    .filter(
      ({ number, rulings, entries, seam }) => rulings.length > 0 || seam || (number !== null && entries.length > 0),
    )
    .map((play) => lineOf(game, play));
}
