import { Name, NamespaceId } from '../../html/names.ts';
import type { Builder } from '../builder.ts';
import { NONE } from '../table.ts';
import { Mode } from './mode.ts';

const MODES: ReadonlyMap<Name, Mode> = new Map([
  [Name.td, Mode.InCell],
  [Name.th, Mode.InCell],
  [Name.tr, Mode.InRow],
  [Name.tbody, Mode.InTableBody],
  [Name.thead, Mode.InTableBody],
  [Name.tfoot, Mode.InTableBody],
  [Name.caption, Mode.InCaption],
  [Name.colgroup, Mode.InColumnGroup],
  [Name.table, Mode.InTable],
  [Name.template, Mode.InTemplate],
  [Name.head, Mode.InHead],
  [Name.body, Mode.InBody],
  [Name.frameset, Mode.InFrameset],
]);
const DECIDING_NAMES: readonly Name[] = [...MODES.keys()];

/** "Reset the insertion mode appropriately". */
export function resetMode(builder: Builder): void {
  const name = builder.open.topmostOf(DECIDING_NAMES)?.name ?? outermostName(builder);
  if (name === Name.template) builder.mode = builder.templateModes[builder.templateModes.length - 1];
  else if (name === Name.html) builder.mode = builder.head === NONE ? Mode.BeforeHead : Mode.AfterHead;
  else builder.mode = MODES.get(name) ?? Mode.InBody;
}

/** As a fragment's context, a cell or a head counts as a body. */
function outermostName({ context }: Builder): Name {
  if (context === null) return Name.html;
  const { name, namespace } = context;
  return namespace !== NamespaceId.Html || name === Name.td || name === Name.th || name === Name.head
    ? Name.body
    : name;
}
