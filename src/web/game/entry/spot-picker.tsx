import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../../maths/statistics.ts';
import { attacks, type Blank, type GameState, type Place, yardLine } from '../../../rules/index.ts';
import { Button } from '../../design/button.tsx';
import type { TeamLooks } from '../../design/team-colours.ts';
import { useKeys } from '../../keys.ts';
import { DrawnField } from '../table/field.tsx';
import { describePlace, nearest, placesFor } from './places.ts';

interface Props {
  readonly teams: TeamLooks;
  readonly state: GameState;
  readonly kind: Blank['kind'];
  readonly place: Place;
  readonly onChange: (place: Place) => void;
}

/** A place on the field: tap or drag to get near it, then step to it. */
export function SpotPicker({ teams, state, kind, place, onChange }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const places = placesFor(state, kind);
  const here = places.findIndex((each) => JSON.stringify(each) === JSON.stringify(place));
  const from = here >= 0 ? here : places.indexOf(nearest(places, yardLine(place)));
  const move = (rightward: number) => () => {
    const to = from + (attacks(state) === 'right' ? rightward : -rightward);
    onChange(places[clamp(to, 0, places.length - 1)]!);
  };
  const arrows = { ArrowLeft: move(-1), ArrowRight: move(1), ArrowDown: move(-5), ArrowUp: move(5) };
  useKeys(arrows, { owner: () => element.current });
  return (
    <div class="stack" ref={element}>
      <DrawnField teams={teams} state={state} ball={place} onPoint={(x) => onChange(nearest(places, x))} />
      <div class="stepper">
        <Button icon={ChevronsLeft} label="5 yards left" onClick={move(-5)} />
        <Button icon={ChevronLeft} label="1 yard left" onClick={move(-1)} />
        <output>{describePlace(state, place)}</output>
        <Button icon={ChevronRight} label="1 yard right" onClick={move(1)} />
        <Button icon={ChevronsRight} label="5 yards right" onClick={move(5)} />
      </div>
    </div>
  );
}
