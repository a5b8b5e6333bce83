import type { View } from '../engine/references.ts';
import type { Workspace } from '../engine/workspace.ts';

export interface ProblemsModel {
  frameCount(view: View): number;
}

export function createProblemsModel(workspace: Workspace): ProblemsModel {
  return {
    frameCount: (view) => workspace.frames(view).length,
  };
}
