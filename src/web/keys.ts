import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keys are named as `KeyboardEvent.key` does, but letters in lower case, and as in `Space` and `Ctrl+ArrowLeft`. */
export type KeyBindings = Record<string, (() => void) | undefined>;

/** `=` is `+` without Shift. */
const ALIASES: Record<string, string> = { ' ': 'Space', '=': '+' };

function keyName({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const name = ALIASES[key] ?? (key.length === 1 ? key.toLowerCase() : key);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${name}`;
}

/** True when the focused element has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (target.matches('input, select, textarea')) return true;
  return (key === 'Enter' || key === ' ') && target.matches(':is(button, a, summary):focus-visible');
}

/**
 * Binds keys while a component is shown. An open dialog has the keyboard to itself: only bindings whose `owner` lies
 * inside it apply. A held key repeats unless `once` is set, as it should be for anything that a foot may rest on.
 */
export function useKeys(bindings: KeyBindings, options: { owner?: () => Element | null; once?: boolean } = {}): void {
  const latest = useRef({ bindings, options });
  latest.current = { bindings, options };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { bindings, options } = latest.current;
      const act = bindings[keyName(event)];
      if (!act || event.defaultPrevented || isTaken(event)) return;
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      if (dialog && !dialog.contains(options.owner?.() ?? null)) return;
      event.preventDefault();
      if (!(event.repeat && options.once)) act();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
