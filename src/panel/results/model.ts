import type { View } from '../engine/references.ts';
import type { Workspace } from '../engine/workspace.ts';

export interface ResultsModel {
  frameCount(view: View): number;
}

export function createResultsModel(workspace: Workspace): ResultsModel {
  return {
    frameCount: (view) => workspace.frames(view).length,
  };
}
