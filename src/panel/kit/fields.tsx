import type { AriaAttributes, ComponentChildren, JSX, Ref } from 'preact';
import { Button } from './button.tsx';
import { Icon, type IconName } from './icon.tsx';

interface SearchFieldProps extends AriaAttributes {
  label: string;
  value: string;
  onInput: (value: string) => void;
  placeholder?: string;
  icon?: IconName;
  invalid?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onKeyDown?: (event: KeyboardEvent) => void;
  onBlur?: () => void;
  /** Small toggles, drawn inside the field. */
  children?: ComponentChildren;
}

/** Ctrl+F and / focus the first one on the tab in view. */
export function SearchField(props: SearchFieldProps): JSX.Element {
  const { label, onInput, icon = 'filter', invalid, inputRef, children, ...rest } = props;
  return (
    <div class="search-field">
      <Icon name={icon} />
      <input
        type="search"
        ref={inputRef}
        aria-label={label}
        aria-invalid={invalid}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...rest}
      />
      {props.value !== '' && <Button label="Clear" icon="close" iconOnly tabIndex={-1} onClick={() => onInput('')} />}
      {children}
    </div>
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  title?: string;
  disabled?: boolean;
}

export function Checkbox({ label, title, onChange, ...rest }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox" title={title}>
      <input type="checkbox" onChange={(event) => onChange(event.currentTarget.checked)} {...rest} />
      {label}
    </label>
  );
}
