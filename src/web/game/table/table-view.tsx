import { ArrowLeftRight, Shirt } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Figure } from '../../../officiating/figure.ts';
import type { GameView } from '../../../server/live/messages.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { useKeys } from '../../keys.ts';
import { NumberForm } from '../../record/number-form.tsx';
import { actionsOn } from '../actions.ts';
import type { Live } from '../live.ts';
import { type Mark, Marks, SHAPES } from './marks.tsx';
import { Picture } from './picture.tsx';
import './table-view.css';

const ROLES = {
  receiver: { side: 'offense', role: 'skill' },
  lineman: { side: 'offense', role: 'lineman' },
  defender: { side: 'defense', role: 'defender' },
} as const;
const TOOLS = {
  carrier: 'carrier',
  receiver: 'receiver',
  lineman: 'lineman',
  defender: 'defender',
  spare: 'not playing',
} as const satisfies Partial<Record<Mark, string>>;
const MAY_CARRY: readonly Figure['role'][] = ['quarterback', 'skill', 'defender'];

type Tool = keyof typeof TOOLS;

interface Props {
  readonly live: Live;
  readonly game: GameView;
  readonly stream?: MediaStream;
  /** Shown over the top of the picture. */
  readonly children?: ComponentChildren;
}

/** The live picture with its marks. A tap on a figure makes him the carrier, or whatever the key beside it says. After the whistle, that rules the play again. */
export function TableView({ live, game, stream, children }: Props) {
  const { scene, watch } = live;
  const { tell } = actionsOn(game);
  const [tool, setTool] = useState<Tool | 'number'>('carrier');
  const [numbering, setNumbering] = useState<number>();
  const showsFigures = Boolean(scene?.figures.length && watch?.phase && !['board-on', 'lost'].includes(watch.phase));
  useEffect(() => setTool('carrier'), [showsFigures]);

  function mark({ id: figure, side }: Figure): void {
    if (tool === 'carrier') tell({ carrier: figure });
    else if (tool === 'number') setNumbering(figure);
    else tell(tool === 'spare' ? { figure, side, role: 'spare' } : { figure, ...ROLES[tool] });
  }
  function handOff(): void {
    const side = game.state.play?.stage.is === 'return' ? 'defense' : 'offense';
    const eligible = scene?.figures.filter((figure) => figure.side === side && MAY_CARRY.includes(figure.role)) ?? [];
    const next = eligible[(eligible.findIndex(({ id }) => id === scene?.carrier) + 1) % eligible.length];
    if (next) tell({ carrier: next.id });
  }
  useKeys({ c: showsFigures ? handOff : undefined }, { once: true });

  return (
    <section class="table-view" aria-label="The table">
      <div class="picture">
        <Picture live={live} stream={stream} />
        {scene && <Marks scene={scene} state={game.state} onTap={showsFigures ? mark : undefined} />}
        <div class="over">{children}</div>
      </div>
      <fieldset class="key" aria-label="A tap on a figure marks him as" disabled={!showsFigures}>
        {(Object.keys(TOOLS) as Tool[]).map((kind) => (
          <Button key={kind} pressed={showsFigures && kind === tool} onClick={() => setTool(kind)}>
            <svg viewBox="-1.5 -1.5 3 3" aria-hidden="true">
              <path class={`mark ${kind}`} d={SHAPES[kind]} />
            </svg>
            {TOOLS[kind]}
          </Button>
        ))}
        <Button pressed={showsFigures && tool === 'number'} onClick={() => setTool('number')}>
          <Shirt aria-hidden />
          number
        </Button>
        <Button onClick={() => tell({ swapTeams: true })}>
          <ArrowLeftRight aria-hidden />
          swap teams
        </Button>
      </fieldset>
      {numbering !== undefined && (
        <Dialog title="His number" onClose={() => setNumbering(undefined)}>
          <p class="muted">He keeps it for as long as the camera follows him, and is credited with what he does.</p>
          <NumberForm
            label="Jersey number"
            autofocus
            worn={scene?.numbers?.[numbering]}
            onGive={(number) => tell({ figure: numbering, number }).then(() => setNumbering(undefined))}
          />
        </Dialog>
      )}
    </section>
  );
}
