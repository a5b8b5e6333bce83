import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { checkLimit } from '../../core/limits.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { type Panel, usePanel } from '../state/panel.ts';

const PASTED = 'Pasted markup';

export async function openFile({ page, feedback }: Panel, file: File): Promise<void> {
  try {
    checkLimit('source', file.size);
    page.open({ name: file.name, body: new Uint8Array(await file.arrayBuffer()), contentType: file.type });
  } catch (error) {
    feedback.report(error);
  }
}

/** Opens a file that is dropped anywhere on the panel. True while one is being dragged over it. */
export function useFileDrop(): boolean {
  const panel = usePanel();
  const [isDropping, setDropping] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDropping(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) void openFile(panel, file);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [panel]);
  return isDropping;
}

export function PasteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { page } = usePanel();
  const markup = useRef<HTMLTextAreaElement>(null);
  const url = useRef<HTMLInputElement>(null);
  const open = (): void =>
    page.open({ name: PASTED, body: markup.current?.value ?? '', url: url.current?.value || undefined });
  return (
    <Dialog
      title="Paste markup"
      onClose={onClose}
      onSubmit={open}
      actions={<Button label="Open" variant="primary" type="submit" />}
    >
      <label class="form-row">
        Markup
        <textarea ref={markup} class="field code" rows={7} wrap="off" spellcheck={false} required />
      </label>
      <label class="form-row">
        Its address, for relative links (optional)
        <input ref={url} class="field" type="url" placeholder="https://example.com/page" />
      </label>
    </Dialog>
  );
}
