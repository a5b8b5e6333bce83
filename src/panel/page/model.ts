import type { View } from '../engine/references.ts';
import type { Workspace } from '../engine/workspace.ts';

export interface PageModel {
  frameCount(view: View): number;
}

export function createPageModel(workspace: Workspace): PageModel {
  return {
    frameCount: (view) => workspace.frames(view).length,
  };
}
