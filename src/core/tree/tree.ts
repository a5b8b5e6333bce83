import type { Namespace } from '../html/names.ts';
import type { TagNames } from '../lexer/tag-names.ts';
import type { Tokenizer } from '../lexer/tokenizer.ts';
import type { Tokens } from '../lexer/tokens.ts';
import type { RepairLog } from './repairs.ts';
import type { NodeTable } from './table.ts';

export type QuirksMode = 'no-quirks' | 'limited-quirks' | 'quirks';

/** The element that a fragment is parsed as the content of. */
export interface ContextElement {
  name: string;
  namespace: Namespace;
  quirksMode?: QuirksMode;
  /** In XML, the start tags around it that declare namespaces, outermost first. */
  declaringTags?: readonly string[];
}

/** What every builder makes. */
export interface Tree {
  /** `flat` is the Lexer's run of nodes, in which end tags are nodes too. */
  readonly nesting: 'standard' | 'literal' | 'flat';
  readonly tokens: Tokens;
  readonly names: TagNames;
  readonly table: NodeTable;
  /** The row whose children are the top-level nodes. */
  readonly root: number;
  readonly repairs: RepairLog;
  readonly quirksMode: QuirksMode;
}

export function finishTree({ tokens, names }: Tokenizer, parts: Omit<Tree, 'tokens' | 'names'>): Tree {
  const { nesting, table, root, repairs, quirksMode } = parts;
  table.setLastToken(root, tokens.count - 1);
  tokens.finish();
  table.finish();
  return { nesting, tokens, names, table, root, repairs, quirksMode };
}
