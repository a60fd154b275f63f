// A play with what the referee has so far said of it. Whenever more is known, the whole play is ruled on again, and
// only the difference is reported.
import type { Point } from '../../calibration/units.ts';
import type { Instant, ObservationOf } from '../../observations/observation.ts';
import type { GameState } from '../../rules/index.ts';
import { type Account, accountsOf, type Sequel } from '../account/accounts.ts';
import { entriesOf } from '../account/entries.ts';
import type { Episode, SeenPlay } from '../account/play.ts';
import { after } from '../account/step.ts';
import { callIn, type Entered, eventsOf, type Said } from '../report.ts';
import type { Surroundings } from './surroundings.ts';

export interface RuledPlay {
  readonly seen: SeenPlay;
  readonly account: Account;
  readonly entered: readonly Entered[];
  /** The game that those entries lead to. If the log says otherwise, a person has stepped in. */
  readonly expected: GameState;
  readonly noted: readonly string[];
  readonly whistled: boolean;
  /** Its clip starts at `from`, and has to reach `until`. It has been reported as far as `filmedTo`. */
  readonly clip: { readonly from: Instant; readonly until: Instant; readonly filmedTo?: Instant };
  /** Where the figures stood when hands were last free to move them. */
  readonly resting: readonly { readonly centre: Point }[];
  /** What lay about when the board last stopped, and whether a person has said that the ball is among it. */
  readonly loose?: ObservationOf<'loose-balls'>;
  readonly isFumbled?: boolean;
  /** The first frame of the last ball that was ruled on before it stopped. */
  readonly calledEarly?: number;
}

export interface PlayResult {
  readonly play: RuledPlay;
  readonly said: Said[];
}

export function begin(seen: SeenPlay, from: Instant): RuledPlay {
  const { state, atSnap = [], isOver = false } = seen;
  const account = { steps: [], cost: 0, state, isOver };
  return {
    seen,
    account,
    entered: [],
    expected: state,
    noted: [],
    whistled: isOver,
    clip: { from, until: from },
    resting: atSnap,
  };
}

export const withEpisodes = (play: RuledPlay, episodes: readonly Episode[]): RuledPlay => ({
  ...play,
  seen: { ...play.seen, episodes },
});

const gist = (entry: Entered): string =>
  JSON.stringify([
    entry.kind,
    eventsOf(entry),
    entry.kind === 'question' && entry.question.answers,
    callIn(entry)?.time,
  ]);

export function rule(play: RuledPlay, sequel: Sequel, { attended }: Surroundings): PlayResult {
  const accounts = accountsOf(play.seen, sequel);
  const account = accounts[0]!;
  const entered = entriesOf(accounts, { waits: attended && sequel === 'nothing' });
  const differs = play.entered.findIndex((entry, i) => !entered[i] || gist(entry) !== gist(entered[i]));
  const kept = differs < 0 ? play.entered.length : differs;
  const [withdrawn, entries] = [play.entered.length - kept, entered.slice(kept)];
  // A play whose clip is cut would be taken for over, and further entries for the next play's.
  const revises = withdrawn > 0 || (entries.length > 0 && kept > 0 && play.clip.filmedTo !== undefined);
  const isDead = account.isOver || account.steps.at(-1)?.whistle === true;
  const said: Said[] = [
    ...(isDead && !play.whistled && sequel === 'nothing' ? [{ kind: 'whistle' } as const] : []),
    ...(revises ? [{ kind: 'revision', withdrawn, entries } as const] : entries),
  ];
  const expected = after(play.seen.state, entered.flatMap(eventsOf)) ?? account.state;
  const ruled = { play: { ...play, account, entered, expected, whistled: isDead }, said };
  // In a recording a note can wait until hindsight has had its say.
  return attended ? andThen(ruled, noteAccount) : ruled;
}

export function andThen({ play, said }: PlayResult, more: (play: RuledPlay) => PlayResult): PlayResult {
  const next = more(play);
  return { play: next.play, said: [...said, ...next.said] };
}

/** Says each thing once in a play. */
export function note(play: RuledPlay, ...texts: readonly string[]): PlayResult {
  const fresh = [...new Set(texts)].filter((text) => !play.noted.includes(text));
  return { play: { ...play, noted: [...play.noted, ...fresh] }, said: fresh.map((text) => ({ kind: 'note', text })) };
}

const noteAccount = (play: RuledPlay): PlayResult =>
  note(play, ...play.account.steps.flatMap(({ notes = [] }) => notes));

/** Reports the play's clip, unless all of it has been reported. */
export function film(unnoted: RuledPlay): PlayResult {
  return andThen(noteAccount(unnoted), (play) => {
    const { from, until, filmedTo } = play.clip;
    if (filmedTo && filmedTo.time >= until.time) return { play, said: [] };
    const carrier = firstCarrier(play);
    const said: Said = { kind: 'play-over', from, ...until, ...(carrier && { carrier }) };
    return { play: { ...play, clip: { from, until, filmedTo: until } }, said: [said] };
  });
}

/** Where the carrier stood at the snap, if he was not the quarterback. */
function firstCarrier({ seen, account }: RuledPlay): Point | undefined {
  const step = seen.episodes[0]?.is === 'run' ? account.steps[1] : undefined;
  const figures = seen.lineUp.readings[seen.toward].figures;
  return figures.find(({ id, role }) => id === step?.carrier && role !== 'quarterback')?.centre;
}

const POSITION = ['next', 'possession', 'ballOn', 'down', 'homeAttacks', 'declared', 'tryValue'] as const;

const standsAlike = (a: GameState, b: GameState): boolean =>
  POSITION.every((key) => a[key] === b[key]) && JSON.stringify(a.play?.stage) === JSON.stringify(b.play?.stage);

/** If a person has changed the play, all that was seen of it is theirs to answer for, and it goes on from their word. */
export function rebased(game: GameState, play: RuledPlay): RuledPlay {
  if (standsAlike(game, play.expected)) return play;
  const { seen, account, clip, noted, resting, calledEarly } = play;
  const { declared } = game;
  // A kick that is declared late changes nothing that was seen, and an undo takes the play back to its snap.
  const isOver = !game.play && !standsAlike({ ...seen.atStart, declared }, game);
  const running = seen.episodes.filter((episode) => episode.is === 'run' && !episode.until && !isOver);
  const held = account.steps.findLast(({ carrier }) => carrier !== undefined) ?? seen.held;
  const told = { ...seen.told, carriers: {}, swapped: false, ball: undefined };
  const anew = { ...seen, state: game, isOver, held, told, atSnap: undefined, episodes: running };
  return { ...begin(anew, play.clip.from), clip, noted, resting, calledEarly };
}
