import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import { Icon } from './icon.tsx';

export type MenuItem =
  'separator' | { label: string; onSelect: () => void; checked?: boolean; disabled?: boolean; hint?: string };

/** An item that turns a setting on and off. */
export function settingItem(label: string, setting: Signal<boolean>): MenuItem {
  const toggle = (): void => {
    setting.value = !setting.value;
  };
  return { label, checked: setting.value, onSelect: toggle };
}

export interface Point {
  x: number;
  y: number;
}

const MARGIN = 4;

interface MenuProps {
  label: string;
  at: Point;
  items: readonly MenuItem[];
  onClose: () => void;
}

/** A menu at a point of the window, open for as long as it is rendered. */
export function Menu({ label, at, items, onClose }: MenuProps): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const choices = (): HTMLElement[] => [...(menu.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];

  useLayoutEffect(() => {
    const element = menu.current;
    if (!element) return undefined;
    const opener = document.activeElement;
    element.showPopover();
    element.style.left = `${Math.max(MARGIN, Math.min(at.x, innerWidth - element.offsetWidth - MARGIN))}px`;
    element.style.top = `${Math.max(MARGIN, Math.min(at.y, innerHeight - element.offsetHeight - MARGIN))}px`;
    (choices()[0] ?? element).focus();
    return () => {
      if (opener instanceof HTMLElement && element.contains(document.activeElement)) opener.focus();
    };
  }, [at]);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    const all = choices();
    const current = all.indexOf(document.activeElement as HTMLElement);
    const next = { ArrowDown: (current + 1) % all.length, ArrowUp: current - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) all.at(next)?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') onClose();
    else return;
    event.preventDefault();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    const target = relatedTarget as Element | null;
    // The menu's own button closes it with its click.
    if (!menu.current?.contains(target) && target?.getAttribute('aria-expanded') !== 'true') onClose();
  }

  return (
    <div
      ref={menu}
      class="menu"
      role="menu"
      popover="manual"
      tabIndex={-1}
      aria-label={label}
      onKeyDown={onKeyDown}
      onFocusOut={onFocusOut}
    >
      {items.map((item, index) =>
        item === 'separator' ? <hr key={index} /> : <MenuChoice key={index} item={item} onClose={onClose} />,
      )}
    </div>
  );
}

function MenuChoice({ item, onClose }: { item: Exclude<MenuItem, 'separator'>; onClose: () => void }): JSX.Element {
  const role =
    item.checked === undefined
      ? ({ role: 'menuitem' } as const)
      : ({ role: 'menuitemcheckbox', 'aria-checked': item.checked } as const);
  return (
    <button
      type="button"
      class="menu-item"
      {...role}
      disabled={item.disabled}
      onPointerMove={(event) => event.currentTarget.focus()}
      onClick={() => {
        onClose();
        item.onSelect();
      }}
    >
      {item.checked ? <Icon name="check" /> : <span class="icon" />}
      <span class="ellipsis">{item.label}</span>
      {item.hint && (
        <span class="hint" aria-hidden="true">
          {item.hint}
        </span>
      )}
    </button>
  );
}

export function MenuButton({
  items,
  ...button
}: Omit<ButtonProps, 'onClick'> & { items: readonly MenuItem[] }): JSX.Element {
  const [at, setAt] = useState<Point | null>(null);

  function toggle(event: MouseEvent): void {
    const { left, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    setAt(at ? null : { x: left, y: bottom + 2 });
  }

  return (
    <>
      <Button {...button} aria-haspopup="menu" aria-expanded={at !== null} onClick={toggle}>
        {!button.iconOnly && <Icon name="down" class="muted" />}
      </Button>
      {at && <Menu label={button.label} at={at} items={items} onClose={() => setAt(null)} />}
    </>
  );
}
