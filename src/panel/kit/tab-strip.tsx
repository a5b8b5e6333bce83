import type { JSX } from 'preact';

interface TabStripProps<Name extends string> {
  label: string;
  names: readonly Name[];
  current: Name;
  onChange: (name: Name) => void;
}

export function TabStrip<Name extends string>({ label, names, current, onChange }: TabStripProps<Name>): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const index = names.indexOf(current);
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const wrapped = (next + names.length) % names.length;
    onChange(names[wrapped]);
    (event.currentTarget as HTMLElement).querySelectorAll('button')[wrapped].focus();
  }

  return (
    <div class="tab-strip" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
