import type { Document } from '../../core/nodes/document.ts';
import type { Node } from '../../core/nodes/node.ts';
import type { ElementRef } from '../../protocol/live-page.ts';
import type { FrameGap, ViewInput } from './frame-input.ts';
import type { NodeRef, SourceRange, View } from './references.ts';
import type { Workspace } from './workspace.ts';

export interface FrameSummary extends Pick<Document, 'encoding' | 'encodingSource' | 'nodeCount'> {
  key: string;
  frameId: number;
  url: string;
}

export interface LoadedView {
  frames: FrameSummary[];
  gaps: readonly FrameGap[];
  /** Where each of the references to keep points now. */
  kept: (NodeRef | null)[];
}

export interface PagesModel {
  load(view: View, input: ViewInput, keep: (NodeRef | null)[]): LoadedView;
  /** The node's twin in the other view, or that of its nearest ancestor that has one. */
  nearestTwin(ref: NodeRef): NodeRef | null;
  elementOf(ref: NodeRef): ElementRef | null;
  nodeOf(element: ElementRef, view: View): NodeRef | null;
  rangeOf(ref: NodeRef): SourceRange;
}

export function createPagesModel(workspace: Workspace): PagesModel {
  return {
    load(view, input, keep): LoadedView {
      const replacements = workspace.load(view, input);
      const frames = workspace.frames(view).map(({ key, frameId, url, document }) => {
        const { encoding, encodingSource, nodeCount } = document;
        return { key, frameId, url, encoding, encodingSource, nodeCount };
      });
      const kept = keep.map((ref) => {
        if (ref?.view !== view || frames.some(({ key }) => key === ref.frame)) return ref;
        const successor = replacements.find(({ before }) => before.key === ref.frame)?.successorOf(ref.id);
        return successor ? workspace.refOf(successor) : null;
      });
      return { frames, gaps: workspace.gaps(view), kept };
    },
    nearestTwin(ref): NodeRef | null {
      for (let node: Node | null = workspace.node(ref); node; node = node.parent) {
        const twin = workspace.twinOf(node);
        if (twin) return workspace.refOf(twin);
      }
      return null;
    },
    elementOf: (ref) => workspace.elementOf(workspace.node(ref)),
    nodeOf(element, view): NodeRef | null {
      const tag = workspace.tagOf(element, view);
      return tag && workspace.refOf(tag);
    },
    rangeOf(ref): SourceRange {
      const { start, end } = workspace.node(ref);
      return { view: ref.view, frame: ref.frame, start, end };
    },
  };
}
