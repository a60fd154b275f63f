import { useState } from 'preact/hooks';
import { Button } from '../design/button.tsx';

const hashOf = (name: string): string => `#${name.toLowerCase().replaceAll(' ', '-')}`;

/** The part of a page that is shown, and the buttons that choose it. The address holds it, so Back and a reload return to it. */
export function useTabs<Name extends string>(label: string, names: readonly Name[]) {
  const [shown, setShown] = useState(() => names.find((name) => hashOf(name) === location.hash) ?? names[0]!);
  function show(name: Name): void {
    setShown(name);
    history.replaceState(null, '', hashOf(name));
  }
  const tabs = (
    <nav aria-label={label}>
      {names.map((name, place) => (
        <Button key={name} pressed={name === shown} shortcut={`${place + 1}`} onClick={() => show(name)}>
          {name}
        </Button>
      ))}
    </nav>
  );
  return [shown, tabs] as const;
}
