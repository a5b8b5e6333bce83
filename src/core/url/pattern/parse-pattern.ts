import { PatternError } from './pattern-error.ts';
import { Range } from './range.ts';

export type Part = string | Range | Group;

/** Parts that follow each other. `count` is the product of theirs. */
export interface Branch {
  parts: Part[];
  count: bigint;
}

/** A choice of branches. `offsets[i]` is the sum of the counts before branch `i`, and `count` the sum of all. */
export interface Group {
  branches: Branch[];
  offsets: bigint[];
  count: bigint;
}

interface OpenBracket {
  position: number;
  branches: Branch[];
  /** Where the current branch begins, in the pattern and in the shared list of parts. */
  branchStart: number;
  firstPart: number;
  /** Whether the current branch holds a real group, and whether it holds any bracket. */
  hasGroup: boolean;
  hasBracket: boolean;
}

const TOKEN = /\\[[\]|\\-]|[[\]|]|[^[\]|\\]+|\\/g;

export function countOf(part: Part): bigint {
  return typeof part === 'string' ? 1n : part.count;
}

export function parsePattern(pattern: string): Branch {
  const parts: Part[] = [];
  const open: OpenBracket[] = [];
  for (const { 0: token, index } of pattern.matchAll(TOKEN)) {
    const bracket = open.at(-1);
    if (token === '[') {
      // It stands as text until its ] shows that it began a group.
      const firstPart = parts.push('[');
      open.push({
        position: index,
        branches: [],
        branchStart: index + 1,
        firstPart,
        hasGroup: false,
        hasBracket: false,
      });
    } else if (token === ']') {
      if (!bracket) throw new PatternError('unmatched-close', pattern, index);
      open.pop();
      const isGroup = closeBracket(pattern, index, bracket, parts);
      const outer = open.at(-1);
      if (outer) Object.assign(outer, { hasBracket: true, hasGroup: outer.hasGroup || isGroup });
    } else if (token === '|' && bracket) {
      endBranch(readRange(pattern, index, bracket), bracket, parts);
      Object.assign(bracket, { branchStart: index + 1, hasGroup: false, hasBracket: false });
    } else {
      parts.push(token.length === 2 && token[0] === '\\' ? token[1] : token);
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) throw new PatternError('unclosed-bracket', pattern, unclosed.position);
  return toBranch(parts);
}

/** Brackets that hold no bar, range or group stay as text, as in `http://[::1]/` and `?a[]=1`. */
function closeBracket(pattern: string, end: number, bracket: OpenBracket, parts: Part[]): boolean {
  const range = readRange(pattern, end, bracket);
  if (!range && !bracket.hasGroup && bracket.branches.length === 0) {
    parts.push(']');
    return false;
  }
  endBranch(range, bracket, parts);
  const group: Group = { branches: bracket.branches, offsets: [], count: 0n };
  for (const branch of group.branches) {
    group.offsets.push(group.count);
    group.count += branch.count;
  }
  parts[bracket.firstPart - 1] = group;
  return true;
}

function readRange(pattern: string, end: number, { branchStart, hasBracket }: OpenBracket): Range | null {
  if (hasBracket) return null;
  const written = pattern.slice(branchStart, end);
  const start = end - written.trimStart().length;
  return Range.read(pattern, start, start + written.trim().length);
}

function endBranch(range: Range | null, bracket: OpenBracket, parts: Part[]): void {
  const own = parts.splice(bracket.firstPart);
  const [first] = own;
  if (typeof first === 'string') own[0] = first.trimStart();
  const last = own.at(-1);
  if (typeof last === 'string') own[own.length - 1] = last.trimEnd();
  bracket.branches.push(toBranch(range ? [range] : own));
}

function toBranch(pieces: readonly Part[]): Branch {
  const branch: Branch = { parts: [], count: 1n };
  for (const piece of pieces) {
    const previous = branch.parts.at(-1);
    if (typeof piece === 'string' && typeof previous === 'string')
      branch.parts[branch.parts.length - 1] = previous + piece;
    else branch.parts.push(piece);
    branch.count *= countOf(piece);
  }
  return branch;
}
