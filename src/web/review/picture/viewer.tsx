import { Ruler, Search } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Pixel } from '../../../calibration/units.ts';
import type { Figure } from '../../../officiating/figure.ts';
import { callAt, focusOf, OVERLAYS, type Overlay, overlayLayers, ring, type Scene } from '../../../review/overlays.ts';
import { fetchApi } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { showProblem } from '../../design/toasts.tsx';
import { useKeys } from '../../keys.ts';
import { marksDrawing } from '../../viewer/drawn-by-hand.ts';
import { Screen } from '../../viewer/screen.tsx';
import { along, Scrubber, Transport } from '../../viewer/transport.tsx';
import type { Player } from '../../viewer/use-player.ts';
import type { Marking } from '../calls/marking.tsx';
import type { Listed, ReelView, View } from '../use-review.ts';
import { GoToDialog } from './go-to-dialog.tsx';
import '../../viewer/viewer.css';

interface Props {
  readonly id: string;
  readonly view: View;
  readonly reel: ReelView;
  readonly plays: readonly Listed[];
  readonly player: Player;
  readonly overlays: readonly Overlay[];
  readonly onOverlays: (overlays: Overlay[]) => void;
  readonly marking?: Marking;
  /** The figure that was tapped. */
  readonly ringed?: Figure;
  /** Set while a tap on the picture is asked for. */
  readonly onTap?: (pixel: Pixel) => unknown;
  readonly onPlay: (step: -1 | 1) => void;
}

/** The strobe picture of the call nearest the frame, while it is wanted and there is one. */
function useStrobe(id: string, play: number | undefined, scene: Scene | undefined, frame: number, wanted: boolean) {
  const call = wanted ? callAt(scene?.calls ?? [], frame) : undefined;
  const key = call && call.evidence.ball.length > 1 ? `${play} ${call.frame} ${call.seen}` : undefined;
  const [loaded, setLoaded] = useState<{ key: string; picture: ImageBitmap }>();
  useEffect(() => {
    if (!key || !call) return;
    fetchApi('GET /api/games/:id/review/frames/:frame/strobe', { params: { id, frame: call.frame }, query: { play } })
      .then(async (response) => setLoaded({ key, picture: await createImageBitmap(await response.blob()) }))
      .catch(showProblem);
  }, [key]);
  return key !== undefined && loaded?.key === key ? loaded.picture : undefined;
}

/** The screen and everything that drives it. */
export function Viewer({
  id,
  view: { play, scene },
  reel,
  plays,
  player,
  overlays,
  onOverlays,
  marking,
  ringed,
  onTap,
  onPlay,
}: Props) {
  const [hasRuler, setRuler] = useState(false);
  const [hasMagnifier, setMagnifier] = useState(false);
  const [isGoing, setGoing] = useState(false);
  const frame = player.shown?.index ?? reel.first;
  const strobe = useStrobe(id, play?.id, scene, frame, overlays.includes('strobe') && !player.isPlaying && !marking);
  const whole = { from: reel.first, to: reel.last };
  const span = play?.footage
    ? { from: Math.max(reel.first, play.footage.from.frame), to: Math.min(reel.last, play.footage.to.frame) }
    : whole;
  const toggle = (overlay: Overlay) => () =>
    onOverlays(OVERLAYS.filter((each) => (each === overlay) !== overlays.includes(each)));
  useKeys({
    ...Object.fromEntries(OVERLAYS.map((overlay) => [overlay[0]!, toggle(overlay)])),
    r: () => setRuler(!hasRuler),
    m: () => setMagnifier(!hasMagnifier),
  });

  function draw(unit: number): string {
    if (!scene || !player.shown) return '';
    // The camera's own drawing would hide what is being marked, and sway the hand.
    if (marking) return marksDrawing(marking.marks, frame, scene, marking.call, unit);
    return overlayLayers(scene, { overlays, frame, unit }).join('') + (ringed ? ring(scene.camera, ringed, unit) : '');
  }
  const damage = player.shown?.afterLoss ? 'This frame is damaged, or frames are missing before it' : undefined;
  return (
    <section class="viewer" aria-label="Viewer">
      <Screen
        {...{ scene, draw }}
        picture={strobe ?? player.shown?.picture}
        size={reel}
        tool={marking || onTap ? 'mark' : hasRuler ? 'ruler' : 'pan'}
        magnifier={hasMagnifier || marking !== undefined}
        onMark={onTap ?? ((pixel) => marking?.put(frame, pixel))}
        focus={scene && focusOf(scene, frame)}
        banner={strobe ? 'Strobe: the ball in every frame' : damage}
      />
      <Scrubber label="Frame" kind="of-play" {...{ span, player }}>
        {scene?.calls.map((call) => (
          <i key={call.frame} class={call.doubt ? 'doubt' : undefined} style={{ left: along(span, call.frame) }} />
        ))}
      </Scrubber>
      {span !== whole && reel.clipOf === undefined && (
        <Scrubber label="Place in the recording" kind="of-game" span={whole} player={player}>
          {plays.map(
            ({ id, frames }) =>
              frames && (
                <b
                  key={id}
                  class={id === play?.id ? 'current' : undefined}
                  style={{ left: along(whole, frames.from), width: along(whole, whole.from + frames.to - frames.from) }}
                />
              ),
          )}
        </Scrubber>
      )}
      <Transport {...{ player, span, onPlay }} onGoTo={() => setGoing(true)} />
      <div class="tools">
        {OVERLAYS.map((overlay) => (
          <Button key={overlay} pressed={overlays.includes(overlay)} disabled={!scene} onClick={toggle(overlay)}>
            {overlay}
          </Button>
        ))}
        <Button icon={Ruler} pressed={hasRuler} disabled={marking !== undefined} onClick={() => setRuler(!hasRuler)}>
          Ruler
        </Button>
        <Button icon={Search} pressed={hasMagnifier} onClick={() => setMagnifier(!hasMagnifier)}>
          Magnifier
        </Button>
      </div>
      {isGoing && <GoToDialog {...{ reel, frame }} onGoTo={player.goTo} onClose={() => setGoing(false)} />}
    </section>
  );
}
