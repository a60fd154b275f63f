import { useEffect } from 'preact/hooks';

const PRESSABLE = 'button:not(:disabled, .tag), a.button, summary';

/** The buttons that the keyboard can reach now: an open dialog's, or else the page's. */
function reachable(): HTMLElement[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  return [...(scope?.querySelectorAll<HTMLElement>(PRESSABLE) ?? [])].filter((button) => button.checkVisibility());
}

/**
 * Lets a presentation clicker or a pair of pedals work everything. Page Down steps through the buttons. Page Up presses
 * the one reached or, before any step, the main one.
 */
export function usePedal(): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
      event.preventDefault();
      if (event.repeat) return;
      const buttons = reachable();
      const reached = buttons.indexOf(document.activeElement as HTMLElement);
      if (event.key === 'PageDown') buttons[(reached + 1) % buttons.length]?.focus();
      else (buttons[reached] ?? buttons.find((button) => button.matches('.primary')))?.click();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
