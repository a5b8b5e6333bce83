import type { NodeClass } from '../factory.ts';
import type { Tag } from '../tag.ts';
import { AppletTag, ObjectTag, ServerTag } from './embedded.ts';
import { FieldTag, FormTag, InputTag, LabelTag, OptionTag, SelectTag, TextareaTag } from './forms.ts';
import { BaseTag, DoctypeTag, MetaTag, ScriptTag, StyleTag, TitleTag } from './head.ts';
import { FramesetTag, FrameTag, ImageTag, LinkTag } from './links.ts';
import { CellTag, RowTag, TableTag } from './tables.ts';

export const TYPED_TAGS: readonly [string, NodeClass<Tag>][] = Object.entries({
  '!doctype': DoctypeTag,
  '%': ServerTag,
  '%=': ServerTag,
  '%@': ServerTag,
  '?': ServerTag,
  a: LinkTag,
  applet: AppletTag,
  area: LinkTag,
  base: BaseTag,
  button: FieldTag,
  form: FormTag,
  frame: FrameTag,
  frameset: FramesetTag,
  iframe: FrameTag,
  img: ImageTag,
  input: InputTag,
  label: LabelTag,
  meta: MetaTag,
  object: ObjectTag,
  option: OptionTag,
  script: ScriptTag,
  select: SelectTag,
  style: StyleTag,
  table: TableTag,
  td: CellTag,
  textarea: TextareaTag,
  th: CellTag,
  title: TitleTag,
  tr: RowTag,
});
