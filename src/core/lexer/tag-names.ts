import { asciiLowerCase, Char, endsTagName } from '../html/characters.ts';
import { KNOWN_NAME_IDS, KNOWN_NAMES, Name } from '../html/names.ts';
import type { Syntax } from './syntax.ts';

// A trie over the known names turns a name into its number in the pass that finds its end, without making a string.
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz123456-';
const OTHER = 0;
const NAME_END = ALPHABET.length + 1;
/** A state is the offset of its row. A row has a next state per symbol, and the name that ends here under `NAME_END`. */
const ROW = NAME_END + 1;
const UNKNOWN = 0;
const START = ROW;

function buildSymbols(foldCase: boolean): Uint8Array {
  return Uint8Array.from({ length: Char.LastAscii + 1 }, (_, code) => {
    const character = String.fromCharCode(code);
    return endsTagName(code) ? NAME_END : ALPHABET.indexOf(foldCase ? character.toLowerCase() : character) + 1;
  });
}

function buildTrie(): Uint16Array {
  const trie = new Uint16Array(KNOWN_NAMES.join('').length * ROW);
  let lastState = START;
  for (let name = Name.a; name < Name.firstCustom; name++) {
    let state = START;
    for (const character of KNOWN_NAMES[name]) {
      const edge = state + ALPHABET.indexOf(character) + 1;
      if (trie[edge] === UNKNOWN) {
        lastState += ROW;
        trie[edge] = lastState;
      }
      state = trie[edge];
    }
    trie[state + NAME_END] = name;
  }
  return trie;
}

const FOLDED_SYMBOLS = buildSymbols(true);
const EXACT_SYMBOLS = buildSymbols(false);
const TRIE = buildTrie();

export function findTagNameEnd(source: string, from: number): number {
  let offset = from;
  while (offset < source.length && !endsTagName(source.charCodeAt(offset))) offset++;
  return offset;
}

/** The name of a tag or attribute as the DOM has it. */
export function normalizeName(rawName: string, syntax: Syntax): string {
  if (syntax.keepsCase) return rawName;
  const name = asciiLowerCase(rawName);
  return name.includes('\0') ? name.replaceAll('\0', '\ufffd') : name;
}

/** The numbers of one document's tag names. */
export class TagNames {
  /** Where the name that `read` last saw ends, and the character there. */
  end = 0;
  endCode = 0;
  private readonly syntax: Syntax;
  private readonly symbols: Uint8Array;
  private readonly customNames: string[] = [];
  private readonly customIds = new Map<string, Name>();

  constructor(syntax: Syntax) {
    this.syntax = syntax;
    this.symbols = syntax.keepsCase ? EXACT_SYMBOLS : FOLDED_SYMBOLS;
  }

  get count(): number {
    return Name.firstCustom + this.customNames.length;
  }

  read(source: string, start: number): Name {
    const { symbols } = this;
    let state = START;
    let offset = start;
    let code = 0;
    for (; offset < source.length; offset++) {
      code = source.charCodeAt(offset);
      const symbol = code <= Char.LastAscii ? symbols[code] : OTHER;
      if (symbol === NAME_END) break;
      state = TRIE[state + symbol];
    }
    this.end = offset;
    this.endCode = code;
    return TRIE[state + NAME_END] || this.readCustom(source, start);
  }

  private readCustom(source: string, start: number): Name {
    return this.intern(normalizeName(source.slice(start, this.end), this.syntax));
  }

  intern(text: string): Name {
    let name = this.find(text);
    if (name === undefined) {
      name = this.count;
      this.customNames.push(text);
      this.customIds.set(text, name);
    }
    return name;
  }

  find(text: string): Name | undefined {
    return this.customIds.get(text) ?? KNOWN_NAME_IDS.get(text);
  }

  textOf(name: Name): string {
    return name < Name.firstCustom ? KNOWN_NAMES[name] : this.customNames[name - Name.firstCustom];
  }
}
