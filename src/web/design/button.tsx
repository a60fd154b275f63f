import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useKeys } from '../keys.ts';
import './button.css';

interface Props {
  readonly children?: ComponentChildren;
  readonly tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  readonly label?: string;
  /** A key that presses it, named as for `useKeys`. It is shown on the button. */
  readonly shortcut?: string;
  /** Makes it a toggle, or one of a set. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly submit?: boolean;
  /** Makes it a link. */
  readonly href?: string;
  readonly download?: boolean;
  readonly newTab?: boolean;
  /** While a promise that this returns is pending, further presses are ignored, as are those straight after it. */
  readonly onClick?: () => unknown;
}

/** Two presses this close together are one tap that bounced, or a double click. */
const BOUNCE_MS = 400;

let actedMs = -Infinity;

export function Button(props: Props) {
  const { children, tone = 'plain', icon: Icon, label, shortcut, pressed, disabled, href } = props;
  const element = useRef<HTMLButtonElement & HTMLAnchorElement>(null);
  const [isBusy, setBusy] = useState(false);
  const press = (): void => element.current?.click();
  useKeys(shortcut && !disabled ? { [shortcut]: press } : {}, { owner: () => element.current, once: true });

  async function click(event: MouseEvent): Promise<void> {
    // After a tap, Enter and Space should still reach the page's own keys, which a pedal may be sending.
    if (event.detail > 0) element.current?.blur();
    // By the second half of a double tap, another button may have taken this one's place.
    if (isBusy || (event.detail > 1 && event.timeStamp - actedMs < BOUNCE_MS)) return;
    const result = props.onClick?.();
    if (!(result instanceof Promise)) return;
    actedMs = event.timeStamp;
    setBusy(true);
    await result.finally(() => setTimeout(() => setBusy(false), event.timeStamp + BOUNCE_MS - performance.now()));
  }

  const shared = {
    ref: element,
    class: `button ${tone}`,
    'aria-label': label,
    title: label,
    'aria-keyshortcuts': shortcut,
  };
  const content = (
    <>
      {Icon && <Icon aria-hidden />}
      {children !== undefined && <span>{children}</span>}
      {shortcut && <kbd aria-hidden>{shortcut === 'Escape' ? 'Esc' : shortcut}</kbd>}
    </>
  );
  return href ? (
    <a {...shared} href={href} target={props.newTab ? '_blank' : undefined} download={props.download ? '' : undefined}>
      {content}
    </a>
  ) : (
    <button
      {...shared}
      type={props.submit ? 'submit' : 'button'}
      disabled={disabled || isBusy}
      aria-pressed={pressed}
      onClick={click}
    >
      {content}
    </button>
  );
}
