import type { View } from '../engine/references.ts';
import type { Workspace } from '../engine/workspace.ts';

export interface ChangesModel {
  frameCount(view: View): number;
}

export function createChangesModel(workspace: Workspace): ChangesModel {
  return {
    frameCount: (view) => workspace.frames(view).length,
  };
}
