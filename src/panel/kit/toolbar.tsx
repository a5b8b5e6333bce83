import type { ComponentChildren, JSX } from 'preact';

/** A row of controls that wraps when the panel is narrow. */
export function Toolbar({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="toolbar" role="toolbar" aria-label={label}>
      {children}
    </div>
  );
}

export function ToolbarSeparator(): JSX.Element {
  return <span class="toolbar-separator" />;
}
