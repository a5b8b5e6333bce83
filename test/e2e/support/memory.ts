import type { DevTools } from './devtools.ts';
import { megabytesOfProcessTree } from './process-memory.ts';

/** What the whole browser holds once it has collected its garbage. */
export async function megabytesInUse({ driver }: DevTools) {
  await driver.collectGarbage();
  return megabytesOfProcessTree(driver.processId);
}
