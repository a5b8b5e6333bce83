import type { Branch, Group } from './parse-pattern.ts';
import { Range } from './range.ts';

type Offsets = ReadonlySet<number>;

/** Work still to do. A group is visited before each of its branches, and once more after the last. */
type Step =
  { parts: Branch['parts']; next: number } | { group: Group; next: number; starts: Offsets; ends: Set<number> };

/**
 * Carries the set of offsets that `text` can have reached through the pattern, so each part is visited once and
 * nothing backtracks. The stack is explicit because groups nest to any depth.
 */
export function matchesPattern(root: Branch, text: string): boolean {
  let offsets: Offsets = new Set([0]);
  const stack: Step[] = [{ parts: root.parts, next: 0 }];
  for (let step = stack.at(-1); step; step = stack.at(-1)) {
    if ('group' in step) {
      if (step.next > 0) for (const end of offsets) step.ends.add(end);
      const branch = step.group.branches[step.next++];
      offsets = branch ? step.starts : step.ends;
      if (branch) stack.push({ parts: branch.parts, next: 0 });
      else stack.pop();
    } else if (step.next === step.parts.length || offsets.size === 0) {
      stack.pop();
    } else {
      const part = step.parts[step.next++];
      if (typeof part === 'string' || part instanceof Range) offsets = advance(part, text, offsets);
      else stack.push({ group: part, next: 0, starts: offsets, ends: new Set() });
    }
  }
  return offsets.has(text.length);
}

function advance(part: string | Range, text: string, starts: Offsets): Offsets {
  const ends = new Set<number>();
  for (const start of starts) {
    if (part instanceof Range) part.addEnds(text, start, ends);
    else if (text.startsWith(part, start)) ends.add(start + part.length);
  }
  return ends;
}
