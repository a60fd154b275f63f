import { useState } from 'preact/hooks';
import { toBoard } from '../../../calibration/camera.ts';
import { distance, type Pixel } from '../../../calibration/units.ts';
import type { Entry } from '../../../game/play.ts';
import { maxBy } from '../../../maths/statistics.ts';
import type { Call } from '../../../officiating/call.ts';
import type { Scene } from '../../../review/overlays.ts';
import type { Mark } from '../../../review/ruling/marks.ts';
import { Button } from '../../design/button.tsx';
import { Choice } from '../../design/fields.tsx';
import { Panel } from '../../design/page.tsx';

/** What a tap marks: the ball, a figure by his id, or whichever other base the call had nearest the tap. */
type Subject = 'ball' | 'nearest' | number;

export interface Marking {
  readonly entry: number;
  readonly call: Call;
  readonly marks: readonly Mark[];
  readonly subject: Subject;
  choose(subject: Subject): void;
  put(frame: number, pixel: Pixel): void;
  remove(mark: Mark): void;
}

/** Marks being made by hand on one call, and the way to start and stop. */
export function useMarking(scene: Scene | undefined): [Marking | undefined, (entry?: Entry) => void] {
  const [made, setMade] = useState<Pick<Marking, 'entry' | 'call' | 'marks' | 'subject'>>();
  const start = (entry?: Entry): void =>
    setMade(
      entry?.call && {
        entry: entry.id,
        call: entry.call,
        marks: [],
        subject: entry.call.play === 'run' ? entry.call.evidence.involved[0]! : 'ball',
      },
    );
  if (!made || !scene) return [undefined, start];
  const { call, marks, subject } = made;

  function put(frame: number, pixel: Pixel): void {
    const place = toBoard(scene!.camera, pixel);
    const others = call.evidence.figures.filter(({ id }) => !call.evidence.involved.includes(id));
    const nearest = maxBy(others, ({ centre }) => -distance(centre, place))?.id;
    const figure = subject === 'ball' ? undefined : subject === 'nearest' ? nearest : subject;
    const kept = marks.filter((mark) => mark.frame !== frame || mark.figure !== figure);
    // Once he is picked out, the next marks are his too, wherever he goes.
    setMade({ ...made!, subject: figure ?? subject, marks: [...kept, { frame, pixel, figure }] });
  }

  const choose = (subject: Subject): void => setMade({ ...made, subject });
  const remove = (mark: Mark): void => setMade({ ...made, marks: marks.filter((other) => other !== mark) });
  return [{ ...made, put, choose, remove }, start];
}

const ADVICE = {
  flight:
    'Step through the flight and tap the middle of the ball, in three frames or more. A misplaced base needs one mark.',
  run: 'Drag the outline onto the carrier’s base in two frames or more, before the call and after it. Do the same for anyone who may have stopped him: only marked figures count.',
};

export function MarkingPanel(props: {
  marking: Marking;
  onGoTo: (frame: number) => void;
  onJudge: () => unknown;
  onCancel: () => void;
}) {
  const { call, marks, subject, choose, remove } = props.marking;
  const { involved } = call.evidence;
  const names = call.play === 'run' ? ['Carrier', 'Tackler'] : ['Base hit'];
  const nameOf = (figure: number | undefined): string =>
    figure === undefined ? 'Ball' : (names[involved.indexOf(figure)] ?? 'Other base');
  const options: { value: Subject; label: string }[] = [
    ...(call.play === 'run' ? [] : [{ value: 'ball', label: 'Ball' } as const]),
    ...involved.slice(0, names.length).map((id) => ({ value: id, label: nameOf(id) })),
    { value: 'nearest', label: 'Other base' },
  ];
  const chosen = options.some(({ value }) => value === subject) ? subject : 'nearest';
  return (
    <Panel title="Mark by hand">
      <p class="muted">{ADVICE[call.play === 'run' ? 'run' : 'flight']}</p>
      <Choice label="Marking" options={options} value={chosen} onChange={choose} />
      <ul class="marks" aria-label="Marks">
        {marks
          .toSorted((a, b) => a.frame - b.frame)
          .map((mark) => (
            <li key={`${mark.frame} ${mark.figure}`}>
              <Button tone="quiet" onClick={() => props.onGoTo(mark.frame)}>
                {nameOf(mark.figure)}, frame {mark.frame}
              </Button>
              <Button tone="quiet" onClick={() => remove(mark)}>
                Remove
              </Button>
            </li>
          ))}
      </ul>
      <div class="choice">
        <Button tone="primary" disabled={marks.length === 0} onClick={props.onJudge}>
          Judge again
        </Button>
        <Button shortcut="Escape" onClick={props.onCancel}>
          Cancel
        </Button>
      </div>
    </Panel>
  );
}
