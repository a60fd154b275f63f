import { Coins, Ellipsis, Flag, Hand, Power, SlidersHorizontal, Timer } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { awaited, type Choice, choices, type GameState } from '../../../rules/index.ts';
import { snapRunSeconds } from '../../../rules/prompts.ts';
import type { GameView } from '../../../server/live/messages.ts';
import { Button } from '../../design/button.tsx';
import { actionsOn } from '../actions.ts';
import { openQuestion } from '../calls/headline.ts';
import { isRefereed, type Live } from '../live.ts';
import { ChoiceDialog } from './choice-dialog.tsx';
import { SetScoreboard } from './set-scoreboard.tsx';
import './controls.css';

/** How many of each kind of result get a button of their own. The rest are rare, and wait under "More". */
const COMMON: Partial<Record<Choice['group'], number>> = { run: 4, throw: 3, kick: 6 };
const DECLARE_KEYS: Record<string, string> = {
  'declare-punt': 'p',
  'declare-field-goal': 'g',
  'declare-onside': 'k',
  'declare-fourth-and-15': 'g',
};

const inGroup = (all: readonly Choice[], group: Choice['group']): Choice[] =>
  all.filter((each) => each.group === group);

/** What gets a large button: the players' own decisions always, and the results when no camera is calling them. */
function upFront(all: readonly Choice[], isByHand: boolean): Choice[] {
  const groups = inGroup(all, 'kick').length > 0 ? (['kick'] as const) : (['run', 'throw'] as const);
  const results = groups.flatMap((group) => inGroup(all, group).slice(0, COMMON[group]));
  return [...(isByHand ? results : []), ...inGroup(all, 'decision')];
}

const tossed = (sides: readonly Choice[]): Choice => sides[crypto.getRandomValues(new Uint8Array(1))[0]! & 1]!;

/** The clock aside, so that a dialog stays open while a running clock counts. */
const momentOf = ({ clock: _, ...state }: GameState): string => JSON.stringify(state);

interface Props {
  readonly live: Live;
  readonly game: GameView;
  readonly stream?: MediaStream;
}

/** Everything that the table may do now, and nothing that it may not. */
export function Controls({ live, game, stream }: Props) {
  const watch = isRefereed(live) ? live.watch : undefined;
  const isByHand = !watch || watch.phase === 'lost';
  // A question has the number keys. Entering a result answers it too.
  const isAsking = openQuestion(game) !== undefined;
  const [isSetting, setSetting] = useState(false);
  const { state, teams } = game;
  const actions = actionsOn(game);
  const all = useMemo(() => choices(state), [state]);
  const [asked, setAsked] = useState<{ title: string; choices: Choice[]; moment: string }>();
  const ask = (title: string, choices: Choice[]) => () => {
    // Picking the spot takes no time off the clock.
    if (game.ticking?.byHand) actions.holdBoard();
    setAsked({ title, choices, moment: momentOf(state) });
  };
  const choose = (choice: Choice) =>
    choice.blanks.length > 0 || asksSeconds(choice) ? ask(choice.label, [choice]) : () => actions.enter(choice.event);

  const front = upFront(all, isByHand);
  const tosses = front.filter(({ event }) => event.type === 'toss');
  const timeouts = all.filter(({ event }) => event.type === 'timeout');
  const isDeciding = awaited(state) === 'table';
  // The rules hear of a play only with its first call, but the camera knows that it has begun.
  const phase = watch?.troubles.length === 0 ? watch.phase : undefined;
  const isLive = phase === 'board-on' || phase === 'board-off' || phase === 'before-return';
  const offer = watch?.offer;
  const isBoardOn = game.ticking?.byHand ?? false;
  const isTimed = all.some(({ event }) => event.type === 'board');
  // The board runs for every carry, but only once before a pass or a kick, however many attempts it takes.
  const asksSeconds = ({ group }: Choice): boolean =>
    !isLive &&
    isTimed &&
    !isBoardOn &&
    !game.isBoardTimed &&
    (['run', 'fumble'].includes(group) || (['throw', 'kick'].includes(group) && !state.play));

  const frontButtons = (
    <>
      {tosses.length > 0 && (
        <Button tone="primary" icon={Coins} shortcut="Space" onClick={() => actions.enter(tossed(tosses).event)}>
          Toss a coin
        </Button>
      )}
      {front.map((choice, index) => (
        <Button
          key={choice.id}
          tone={!isByHand && isDeciding && tosses.length === 0 ? 'primary' : 'plain'}
          shortcut={index < 9 && !isAsking ? `${index + 1}` : undefined}
          onClick={choose(choice)}
        >
          {choice.label}
        </Button>
      ))}
    </>
  );

  return (
    <>
      {offer && (
        <div class="offer">
          <p>{offer.why}</p>
          <Button tone="primary" shortcut="y" onClick={() => actions.enter(...offer.events)}>
            {offer.label}
          </Button>
        </div>
      )}
      {isByHand && front.length > 0 && (
        <section class="up-front" aria-label="Choices">
          {frontButtons}
        </section>
      )}
      <div class="toolbar">
        {!isByHand && frontButtons}
        {((isByHand && isTimed) || isBoardOn) && (
          <Button
            tone="primary"
            icon={Power}
            shortcut="Space"
            pressed={isBoardOn}
            onClick={() => actions.switchBoard(!isBoardOn)}
          >
            {isBoardOn ? 'Board off' : 'Board on'}
          </Button>
        )}
        {isByHand && !isTimed && snapRunSeconds(state) !== undefined && (
          <Button tone="primary" icon={Power} shortcut="Space" onClick={actions.timeSnapRun}>
            Time the snap run
          </Button>
        )}
        {watch && game.mode === 'camera' && !isDeciding && (
          <Button
            tone={watch.usesSetKey && !isByHand ? 'primary' : 'plain'}
            icon={Hand}
            shortcut={isByHand ? undefined : 'Space'}
            onClick={() => actions.tell({ set: true })}
          >
            Set
          </Button>
        )}
        {isLive && all.some(({ id }) => id === 'fumble') && (
          <Button shortcut="l" onClick={() => actions.tell({ fumble: true })}>
            Fumble
          </Button>
        )}
        {inGroup(isLive ? [] : all, 'declare').map((choice) => (
          <Button key={choice.id} shortcut={DECLARE_KEYS[choice.id]} onClick={choose(choice)}>
            {choice.label}
          </Button>
        ))}
        {inGroup(all, 'foul').length > 0 && (
          <Button icon={Flag} shortcut="f" onClick={ask('Flag', inGroup(all, 'foul'))}>
            Flag
          </Button>
        )}
        {timeouts.length > 0 && !isLive && (
          <Button icon={Timer} shortcut="t" onClick={ask('Timeout', timeouts)}>
            Timeout
          </Button>
        )}
        {all.length > front.length && (
          <Button icon={Ellipsis} shortcut="m" onClick={ask('What happened?', all)}>
            {isByHand ? 'More' : 'By hand'}
          </Button>
        )}
        <Button icon={SlidersHorizontal} shortcut="s" onClick={() => setSetting(true)}>
          Scoreboard
        </Button>
      </div>
      {isSetting && <SetScoreboard {...{ live, game, stream }} onClose={() => setSetting(false)} />}
      {/* What was on offer may not be once the camera or another screen has moved the game on. */}
      {asked?.moment === momentOf(state) && (
        <ChoiceDialog
          {...asked}
          {...{ teams, state, asksSeconds }}
          onChoose={actions.enter}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
