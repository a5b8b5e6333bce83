import { existsSync, readdirSync, readFileSync } from 'node:fs';

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The process has ended.
    return '';
  }
}

/** The megabytes that a process and its descendants hold, shared pages counted once. NaN except on Linux. */
export function megabytesOfProcessTree(root: number): number {
  if (!existsSync('/proc/self/smaps_rollup')) return Number.NaN;
  const parents = readdirSync('/proc')
    .filter((entry) => /^\d+$/.test(entry))
    .map((id) => ({ id: Number(id), parent: Number(/^PPid:\s+(\d+)/m.exec(read(`/proc/${id}/status`))?.[1]) }));
  const tree = [root];
  let kilobytes = 0;
  for (const member of tree) {
    for (const { id, parent } of parents) if (parent === member) tree.push(id);
    kilobytes += Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${member}/smaps_rollup`))?.[1] ?? 0);
  }
  return kilobytes / 1024;
}
