import { asciiLowerCase } from '../html/characters.ts';
import { decodeAttributeValue } from '../lexer/attributes.ts';
import { HTML_SYNTAX, type Syntax } from '../lexer/syntax.ts';
import {
  type AttributeSpelling,
  bareSpelling,
  printSpelling,
  type Quote,
  withQuote,
  withRawValue,
  withValue,
} from './attribute-spelling.ts';
import { checkName, checkWritable } from './edit/errors.ts';

/** The start tag that an attribute is written in. */
export interface AttributeOwner {
  readonly syntax: Syntax;
  write(spelling: AttributeSpelling): void;
}

/** Both what an attribute means and how it is written. Changing one that belongs to a tag edits the tag. */
export class Attribute {
  /** As the DOM would give it. */
  readonly name: string;
  /** Its offset in the source as it was parsed; -1 if it is not from there. */
  start = -1;
  /** Exclusive, and after the closing quote. */
  end = -1;
  /** Inside the opening quote. */
  valueStart = -1;
  /** @internal */
  spelling: AttributeSpelling;
  /** @internal */
  owner: AttributeOwner | null = null;

  /** An attribute of no tag. `raw` goes through `setRawValue`. */
  constructor(name: string, raw?: string | null);
  /** @internal */
  constructor(name: string, spelling: AttributeSpelling);
  constructor(name: string, raw: string | AttributeSpelling | null = null) {
    if (raw !== null && typeof raw === 'object') {
      this.name = name;
      this.spelling = raw;
    } else {
      checkName(name, 'attribute', HTML_SYNTAX);
      this.name = asciiLowerCase(name);
      this.spelling = withRawValue(bareSpelling(name), raw);
    }
  }

  get rawName(): string {
    return this.spelling.rawName;
  }

  /** The `=` with any whitespace around it; empty for a bare attribute. */
  get assignment(): string {
    return this.spelling.assignment;
  }

  /** What stands between the quotes, with references undecoded; null for a bare attribute. */
  get rawValue(): string | null {
    return this.spelling.rawValue;
  }

  get quote(): Quote {
    return this.spelling.quote;
  }

  /** Keeps the value. A value that cannot do without quotes keeps the ones that it has. */
  set quote(quote: Quote) {
    this.#respell(withQuote(this.spelling, quote));
  }

  /** As the DOM would give it. */
  get value(): string {
    return decodeAttributeValue(this.rawValue ?? '', this.owner?.syntax ?? HTML_SYNTAX);
  }

  set value(value: string) {
    checkWritable(value);
    if (value !== this.value) this.#respell(withValue(this.spelling, value, this.owner?.syntax ?? HTML_SYNTAX));
  }

  /** Takes markup, with or without its quotes, and quotes it if it needs that. Null makes the attribute bare. */
  setRawValue(raw: string | null): void {
    this.#respell(withRawValue(this.spelling, raw));
  }

  toHtml(): string {
    return printSpelling(this.spelling);
  }

  toJSON(): AttributeSpelling & { name: string; value: string } {
    return { name: this.name, value: this.value, ...this.spelling };
  }

  #respell(spelling: AttributeSpelling): void {
    // XML has no bare or unquoted attributes.
    this.spelling = this.owner?.syntax.xml && spelling.quote === '' ? withQuote(spelling, this.quote || '"') : spelling;
    this.owner?.write(this.spelling);
  }
}
