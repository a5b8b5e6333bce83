import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Runs on Enter and on a button of type "submit"; the dialog then closes. */
  onSubmit?: () => void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, actions, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('input, textarea, select')?.focus();
    return () => element?.close();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit?.();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // DevTools would take Escape to toggle its console drawer.
    event.stopPropagation();
  }

  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onClose={onClose} onKeyDown={onKeyDown}>
      <form onSubmit={submit}>
        <div class="dialog-title">
          <h2>{title}</h2>
          <Button label="Close" icon="close" iconOnly onClick={onClose} />
        </div>
        {children}
        {actions && <div class="actions">{actions}</div>}
      </form>
    </dialog>
  );
}
