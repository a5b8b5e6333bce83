import { asciiLowerCase } from '../../html/characters.ts';
import { normalizeSpace } from '../../html/normalize-space.ts';
import { TokenType } from '../../lexer/tokens.ts';
import { findTags } from '../find-tags.ts';
import type { Parent } from '../node.ts';
import { Tag } from '../tag.ts';
import { UrlTag } from './links.ts';

const FIELD_NAMES = ['button', 'input', 'select', 'textarea'];

/** `button`, and the base of the other controls that a form submits. */
export class FieldTag extends Tag {
  get fieldName(): string | null {
    return this.getAttribute('name');
  }

  get value(): string {
    return this.getAttribute('value') ?? '';
  }
}

export class InputTag extends FieldTag {
  get type(): string {
    return asciiLowerCase(this.getAttribute('type') || 'text');
  }

  get checked(): boolean {
    return this.getAttribute('checked') !== null;
  }

  override get value(): string {
    return this.getAttribute('value') ?? (this.type === 'checkbox' || this.type === 'radio' ? 'on' : '');
  }
}

export class TextareaTag extends FieldTag {
  override get value(): string {
    return this.plainText;
  }
}

export class OptionTag extends Tag {
  get text(): string {
    return normalizeSpace(this.plainText);
  }

  get value(): string {
    return this.getAttribute('value') ?? this.text;
  }
}

export class SelectTag extends FieldTag {
  get options(): OptionTag[] {
    return findTags(this, { names: ['option'] }).filter((tag) => tag instanceof OptionTag);
  }

  /** As a browser shows it at first: a drop-down with none marked picks the first that is not disabled. */
  get selectedOptions(): OptionTag[] {
    const { options } = this;
    const marked = options.filter((option) => option.getAttribute('selected') !== null);
    if (this.getAttribute('multiple') !== null) return marked;
    if (marked.length > 0 || Number(this.getAttribute('size')) > 1) return marked.slice(-1);
    return options.filter((option) => option.getAttribute('disabled') === null).slice(0, 1);
  }

  override get value(): string {
    return this.selectedOptions[0]?.value ?? '';
  }
}

export class LabelTag extends Tag {
  /** The field that `for` names, or else the first inside the label. */
  get field(): FieldTag | null {
    const id = this.getAttribute('for');
    if (id === null) return findFields(this)[0] ?? null;
    return findFields(this.document).find((field) => field.getAttribute('id') === id) ?? null;
  }
}

export class FormTag extends UrlTag {
  protected get urlAttribute(): string {
    return 'action';
  }

  get method(): 'get' | 'post' | 'dialog' {
    const method = asciiLowerCase(this.getAttribute('method') ?? '');
    return method === 'post' || method === 'dialog' ? method : 'get';
  }

  get formName(): string | null {
    return this.getAttribute('name');
  }

  /** The fields that a browser would submit with it, wherever they are in the tree. */
  get fields(): FieldTag[] {
    const id = this.getAttribute('id');
    const inside = new Set(findFields(this));
    const end = this.#writtenEnd();
    return findFields(this.document).filter((field) => {
      const owner = field.getAttribute('form');
      return owner === null ? inside.has(field) || (field.start > this.start && field.start < end) : owner === id;
    });
  }

  field(name: string): FieldTag | null {
    return this.fields.find(({ fieldName }) => fieldName === name) ?? null;
  }

  /** A form that a table or a block closed early still owns the fields up to the next `</form>`. */
  #writtenEnd(): number {
    const { tokens, table, nesting } = this.document.tree;
    if (nesting !== 'standard' || this.endTagHtml !== '') return this.start;
    let token = table.lastToken(this.id);
    const isFormEnd = (): boolean =>
      tokens.typeOf(token) === TokenType.EndTag && /^<\/form\b/i.test(tokens.htmlOf(token));
    while (token < tokens.count && !isFormEnd()) token++;
    return tokens.startOf(token);
  }
}

function findFields(root: Parent): FieldTag[] {
  return findTags(root, { names: FIELD_NAMES }).filter((tag) => tag instanceof FieldTag);
}
