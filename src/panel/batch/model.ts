import type { View } from '../engine/references.ts';
import type { Workspace } from '../engine/workspace.ts';

export interface BatchModel {
  frameCount(view: View): number;
}

export function createBatchModel(workspace: Workspace): BatchModel {
  return {
    frameCount: (view) => workspace.frames(view).length,
  };
}
