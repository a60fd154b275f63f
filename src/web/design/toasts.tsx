import { useEffect, useRef, useState } from 'preact/hooks';
import { Notice, type Tone } from './notice.tsx';

const SHOWN_MS = 7000;

type Toast = { readonly text: string; readonly tone: Tone };

const toasts = new EventTarget();

export function toast(text: string, tone: Tone = 'good'): void {
  toasts.dispatchEvent(new CustomEvent<Toast>('toast', { detail: { text, tone } }));
}

export const showProblem = (error: unknown): void =>
  toast(error instanceof Error ? error.message : `${error}`, 'problem');

/** Shows the latest toast. It is a popover so that it appears above an open dialog. */
export function Toasts() {
  const [shown, setShown] = useState<Toast>();
  const popover = useRef<HTMLDivElement>(null);
  useEffect(() => toasts.addEventListener('toast', (event) => setShown((event as CustomEvent<Toast>).detail)), []);
  useEffect(() => {
    if (!shown) return;
    popover.current?.showPopover();
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      popover.current?.hidePopover();
    };
  }, [shown]);
  return (
    <div class="toasts" popover="manual" ref={popover}>
      {shown && <Notice tone={shown.tone}>{shown.text}</Notice>}
    </div>
  );
}
