import type { View } from '../engine/references.ts';
import type { Workspace } from '../engine/workspace.ts';

export interface LinksModel {
  frameCount(view: View): number;
}

export function createLinksModel(workspace: Workspace): LinksModel {
  return {
    frameCount: (view) => workspace.frames(view).length,
  };
}
