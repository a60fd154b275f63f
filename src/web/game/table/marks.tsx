import { pixelsPerMm, toBoard, toPixel } from '../../../calibration/camera.ts';
import { type Pixel, toMm, toYards } from '../../../calibration/units.ts';
import type { Figure } from '../../../officiating/figure.ts';
import { fromLeft, type GameState, inField, placeText, yardLine } from '../../../rules/index.ts';
import type { Scene } from '../../../server/live/messages.ts';
import { linesOf } from './field.tsx';

/** A line is drawn in this many pieces, to follow the lens's curve. */
const PIECES = 10;
/** A tap counts for the nearest figure within this many base lengths, so a finger need not be exact. */
const TAP_REACH = 2;

export type Mark = 'carrier' | 'receiver' | 'lineman' | 'defender' | 'passer' | 'spare';

/** Each kind has its own shape as well as its own colour. Shapes are two units across. */
export const SHAPES: Record<Mark, string> = {
  carrier: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0M-1.3 0a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 -2.6 0',
  receiver: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0',
  lineman: 'M-.9 -.75h1.8v1.5h-1.8z',
  defender: 'M0 -1.15L1.15 0L0 1.15L-1.15 0z',
  passer: 'M0 -1.1L1.05 .8H-1.05z',
  spare: 'M-.7 -.7L.7 .7M.7 -.7L-.7 .7',
};

function markOf({ id, side, role }: Figure, carrier?: number): Mark {
  if (role === 'passer' || role === 'spare') return role;
  if (id === carrier) return 'carrier';
  return side === 'defense' ? 'defender' : role === 'lineman' ? 'lineman' : 'receiver';
}

/** One figure both throws and kicks. */
const passerName = ({ next, declared }: GameState): string =>
  next === 'kickoff' || declared === 'punt' || declared === 'field-goal' ? 'Kicker' : 'Passer';

interface Props {
  readonly scene: Scene;
  readonly state: GameState;
  /** With this, the figures are marked. */
  readonly onTap?: (figure: Figure) => void;
  /** Told where a tap was, in yards from the left goal line. */
  readonly onSpot?: (yards: number) => void;
}

/** What a broadcast would draw on the picture: the two lines, the spot, and who is who. */
export function Marks({ scene: { field, camera, figures, carrier, ringed, numbers }, state, onTap, onSpot }: Props) {
  const unit = camera.width / 100;
  /** `across` runs from -1 at the top sideline to 1 at the bottom one. */
  const at = (x: number, across: number): Pixel =>
    toPixel(camera, { x: toMm(field, { x, y: 0 }).x, y: (across * field.widthMm) / 2 });
  const lineAt = (x: number): string =>
    `M${Array.from({ length: PIECES + 1 }, (_, index) => at(x, (2 * index) / PIECES - 1))
      .map(({ u, v }) => `${u} ${v}`)
      .join('L')}`;
  const label = (x: number, across: number, text: string, kind: string) => {
    const { u, v } = at(x, across);
    return (
      <text class={kind} x={u} y={v} dy={across * 1.9 * unit}>
        {text}
      </text>
    );
  };

  function tap(event: MouseEvent): void {
    const toPicture = (event.currentTarget as SVGSVGElement).getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    const away = ({ centre, lengthMm }: Figure): number => {
      const { u, v } = toPixel(camera, centre);
      return Math.hypot(u - x, v - y) / (lengthMm * pixelsPerMm(camera, centre));
    };
    const [nearest] = figures.toSorted((a, b) => away(a) - away(b));
    if (nearest && away(nearest) < TAP_REACH) onTap?.(nearest);
    onSpot?.(toYards(field, toBoard(camera, { u: x, v: y })).x);
  }

  const { line, toGain } = linesOf(state);
  const stage = state.play?.stage;
  const spot = stage?.is === 'return' ? stage.at : line !== undefined && !stage ? inField(state.ballOn) : undefined;
  const spotX = spot && fromLeft(state, yardLine(spot));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the C key and the menu of marks do the same
    <svg
      viewBox={`-.5 -.5 ${camera.width} ${camera.height}`}
      style={{ '--unit': `${unit}px` }}
      role="img"
      aria-label="Lines and figures"
      onClick={tap}
    >
      {line !== undefined && <path class="line" d={lineAt(line)} />}
      {spotX !== undefined && line === undefined && <path class="line" d={lineAt(spotX)} />}
      {toGain !== undefined && <path class="to-gain" d={lineAt(toGain)} />}
      {toGain !== undefined && label(toGain, -1, 'To gain', 'to-gain')}
      {spot && label(spotX!, 1, `Ball on ${placeText(state, spot)}`, 'line')}
      {spot && (
        <path
          class="spot"
          d="M-1.5 0Q0 -1.8 1.5 0Q0 1.8 -1.5 0z"
          transform={`translate(${at(spotX!, 0.9).u} ${at(spotX!, 0.9).v}) scale(${unit})`}
        />
      )}
      {onTap &&
        figures.map((figure) => {
          const { u, v } = toPixel(camera, figure.centre);
          const size = 0.56 * figure.lengthMm * pixelsPerMm(camera, figure.centre);
          const mark = markOf(figure, carrier);
          const kind = `mark ${mark}${figure.sure && !figure.hidden ? '' : ' unsure'}`;
          return (
            <g key={figure.id} transform={`translate(${u} ${v})`}>
              {figure.id === ringed && <circle class="ringed" r={1.9 * size} />}
              <path class={kind} d={SHAPES[mark]} transform={`scale(${size})`} />
              {numbers?.[figure.id] && (
                <text class="part number" y={-size - unit}>
                  {numbers[figure.id]}
                </text>
              )}
              {(mark === 'passer' || mark === 'spare') && (
                <text class="part" y={size + unit}>
                  {mark === 'spare' ? 'Spare' : passerName(state)}
                </text>
              )}
            </g>
          );
        })}
    </svg>
  );
}
