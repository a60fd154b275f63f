import { Trash2, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import './dialog.css';

/** A modal dialog, open for as long as it is rendered. Escape closes it. */
export function Dialog(props: { title: string; onClose: () => void; wide?: boolean; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Left on the first button, the focus would turn Enter into "close".
    if (!dialog.current?.querySelector('[autofocus]')) dialog.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={props.wide ? 'wide' : undefined}
      aria-label={props.title}
      tabIndex={-1}
      onClose={props.onClose}
    >
      <div class="stack">
        <header>
          <h2>{props.title}</h2>
          <Button tone="quiet" icon={X} label="Close" onClick={props.onClose} />
        </header>
        {props.children}
      </div>
    </dialog>
  );
}

interface Deleting {
  readonly title: string;
  /** The words on the button. */
  readonly action: string;
  readonly onDelete: () => unknown;
  readonly onClose: () => void;
  /** What will be lost. */
  readonly children: ComponentChildren;
}

export const DeleteDialog = ({ title, action, onDelete, onClose, children }: Deleting) => (
  <Dialog {...{ title, onClose }}>
    <p>{children}</p>
    <Button tone="danger" icon={Trash2} onClick={onDelete}>
      {action}
    </Button>
  </Dialog>
);
