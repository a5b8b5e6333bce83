import type { View } from '../engine/references.ts';
import type { Workspace } from '../engine/workspace.ts';

export interface SourceModel {
  frameCount(view: View): number;
}

export function createSourceModel(workspace: Workspace): SourceModel {
  return {
    frameCount: (view) => workspace.frames(view).length,
  };
}
