import type { Tag } from '../../nodes/tag.ts';
import { nextElement, previousElement } from '../elements.ts';
import { NodeMemo, UNKNOWN } from '../memo.ts';
import type { Test } from '../relations.ts';

/** Siblings of one group are numbered together. A sibling of the group `null` is not numbered. */
export type Grouping = (tag: Tag) => string | null;

export const ALL_SIBLINGS: Grouping = () => '';
export const BY_TYPE: Grouping = (tag) => (tag.namespace === 'html' ? tag.name : `${tag.namespace} ${tag.name}`);

const NOT_NUMBERED = -1;

/** Gives a tag's position in its group, from 1, or -1. One pass numbers all of its siblings. */
export function siblingPositions(groupOf: Grouping, from: 'first' | 'last'): (tag: Tag) => number {
  const [back, forward] = from === 'first' ? [previousElement, nextElement] : [nextElement, previousElement];
  const positions = new NodeMemo();
  return (tag) => {
    if (positions.get(tag) === UNKNOWN) {
      let first = tag;
      for (let sibling = back(tag); sibling; sibling = back(sibling)) first = sibling;
      const counts = new Map<string, number>();
      for (let sibling: Tag | null = first; sibling; sibling = forward(sibling)) {
        const group = groupOf(sibling);
        const position = group === null ? NOT_NUMBERED : (counts.get(group) ?? 0) + 1;
        if (group !== null) counts.set(group, position);
        positions.set(sibling, position);
      }
    }
    return positions.get(tag);
  };
}

export function atPosition(groupOf: Grouping, from: 'first' | 'last', accepts: (index: number) => boolean): Test<Tag> {
  const positionOf = siblingPositions(groupOf, from);
  return (tag) => {
    const position = positionOf(tag);
    return position !== NOT_NUMBERED && accepts(position - 1);
  };
}
