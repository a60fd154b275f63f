import { useRef, useState } from 'preact/hooks';
import { pixelsPerMm, toBoard } from '../../../calibration/camera.ts';
import type { Pixel } from '../../../calibration/units.ts';
import { marginText } from '../../../evidence/captions.ts';
import { sideView } from '../../../evidence/side-view.ts';
import type { Call } from '../../../officiating/call.ts';
import { goalLineDrawing, goalLineMargin, goalLineText, marginEnds } from '../../../review/goal-line.ts';
import { overlayLayers, type Scene } from '../../../review/overlays.ts';
import { chanceText, reasoning } from '../../../review/reasoning.ts';
import { Button } from '../../design/button.tsx';
import { useKeys } from '../../keys.ts';
import type { Shown } from '../../viewer/frames.ts';
import { Drawing, useSize, Viewport } from '../../viewer/viewport.tsx';

/** About two bases across. */
const CLOSE_UP_MM = 70;
/** This near to a stripe, the goal-line view is the one to open with. */
const NEAR_GOAL_MM = 40;
/** More are shown only if they had a real chance. */
const RIVALS_SHOWN = 3;
const SIDE_VIEW = { left: 0, top: 0, width: 440, height: 230 };

interface Props {
  readonly call: Call;
  readonly scene: Scene;
  readonly shown?: Shown;
}

/** The frame on the screen, magnified about some pixels. */
function CloseUp({
  scene,
  shown,
  about,
  draw,
  label,
}: Omit<Props, 'call'> & { about: readonly Pixel[]; draw: (unit: number) => string; label: string }) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const [first, last] = [about[0]!, about.at(-1)!];
  const centre = { u: (first.u + last.u) / 2, v: (first.v + last.v) / 2 };
  const across = CLOSE_UP_MM * pixelsPerMm(scene.camera, toBoard(scene.camera, centre));
  const unit = Math.max(across, Math.abs(first.u - last.u) + across / 2) / size.width;
  return (
    <div class="close-up" ref={element}>
      <Viewport
        picture={shown?.picture}
        of={scene.camera}
        look={{ centre, unit }}
        svg={draw(unit)}
        {...{ size, label }}
      />
    </div>
  );
}

/** Why the camera called it so: the explanations that it weighed, and the views that show the margin. */
export function Evidence({ call, scene, shown }: Props) {
  const { rivals, margin, ball } = call.evidence;
  const goalLine = goalLineMargin(call, scene);
  const views = [ball.length > 1 && 'Side view', margin && 'Close up', goalLine && 'Goal line'].filter(
    (each) => typeof each === 'string',
  );
  const [picked, setPicked] = useState(
    goalLine && Math.abs(goalLine.mm) < NEAR_GOAL_MM && call.play !== 'pass' ? 'Goal line' : undefined,
  );
  const open = picked ?? views[0];
  useKeys({
    g: () => goalLine && setPicked('Goal line'),
    v: () => setPicked(views[(views.indexOf(open!) + 1) % views.length]),
  });
  const frame = shown?.index ?? call.frame;
  const layers = (unit: number, ...overlays: ('bases' | 'track')[]): string =>
    overlayLayers({ ...scene, calls: [call] }, { overlays, frame, unit }).join('');
  return (
    <div class="evidence stack">
      {views.length > 1 && (
        <div class="choice">
          {views.map((name) => (
            <Button key={name} pressed={name === open} onClick={() => setPicked(name)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      {open === 'Side view' && (
        <Drawing
          box={[0, 0, SIDE_VIEW.width, SIDE_VIEW.height]}
          svg={sideView(call.evidence, SIDE_VIEW)}
          label="The ball’s height from the side, with its error band"
        />
      )}
      {open === 'Close up' && margin && (
        <CloseUp
          {...{ scene, shown }}
          about={[margin.pixel]}
          draw={(unit) => layers(unit, 'bases', 'track')}
          label="Close up"
        />
      )}
      {open === 'Goal line' && goalLine && (
        <CloseUp
          {...{ scene, shown }}
          about={marginEnds(scene, goalLine)}
          draw={(unit) => layers(unit, 'bases') + goalLineDrawing(scene, goalLine, unit)}
          label="Goal line"
        />
      )}
      {open === 'Goal line' && goalLine ? (
        <p class="margin">{goalLineText(goalLine)}</p>
      ) : (
        margin && <p class="margin">{marginText(margin)}</p>
      )}
      {rivals.length > 0 && (
        <ol class="rivals" aria-label="Explanations weighed">
          {rivals
            .filter(({ chance }, place) => place < RIVALS_SHOWN || chance >= 0.01)
            .map(({ explanation, chance }, place) => (
              <li key={place} style={`--chance: ${100 * chance}%`}>
                <span>{explanation}</span> <b>{chanceText(chance)}</b>
              </li>
            ))}
        </ol>
      )}
      <p class="muted">{reasoning(call)}</p>
    </div>
  );
}
