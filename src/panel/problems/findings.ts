import type { Document } from '../../core/nodes/document.ts';
import { type BrokenReference, findBrokenReferences } from '../../core/query/broken-references.ts';
import type { View } from '../engine/references.ts';
import type { Frame, Workspace } from '../engine/workspace.ts';
import { clip } from '../kit/format.ts';
import type { Stretch } from '../source/colouring.ts';

export type Severity = Document['problems'][number]['severity'];

/** Worst first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

export interface Finding {
  frame: Frame;
  problem: Stretch & { code: string; severity: Severity; message: string; cause?: Stretch };
}

const LONGEST_NAME = 80;

function toProblem(reference: BrokenReference): Finding['problem'] {
  const { code, tag } = reference;
  const place = { code, start: tag.start, end: tag.startTagEnd };
  if (code === 'missing-fragment-target') {
    const message = `The link leads to "#${clip(reference.fragment, LONGEST_NAME)}", but no element has that id.`;
    return { ...place, severity: 'warning', message };
  }
  const { id, first } = reference;
  return {
    ...place,
    severity: 'warning',
    message: `The id "${clip(id, LONGEST_NAME)}" is taken by the <${clip(first.name, LONGEST_NAME)}> at ${first.line}:${first.column}.`,
    cause: { start: first.start, end: first.startTagEnd },
  };
}

/** Only the served source went through a parser. Ids and fragment links are checked in the view at hand. */
export function listFindings(workspace: Workspace, view: View): Finding[] {
  const repairs = workspace
    .frames('served')
    .flatMap((frame) => frame.document.problems.map((problem) => ({ frame, problem })));
  const references = workspace
    .frames(view)
    .flatMap((frame) =>
      findBrokenReferences(frame.document, frame.url).map((one) => ({ frame, problem: toProblem(one) })),
    );
  return [...repairs, ...references];
}
