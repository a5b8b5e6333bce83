import { findTags, type TagQuery } from '../nodes/find-tags.ts';
import type { Node, Parent } from '../nodes/node.ts';
import { walk } from '../nodes/walk.ts';

/** A query for the tags of all the `queries`. One that is undefined stands for every node, and so does the result. */
export function uniteCandidates(queries: readonly (TagQuery | undefined)[]): TagQuery | undefined {
  if (queries.includes(undefined)) return undefined;
  return {
    names: queries.flatMap((query) => query?.names ?? []),
    attributes: queries.flatMap((query) => query?.attributes ?? []),
  };
}

/** The cheapest of several queries that each cover all the matches. Names are found without reading attributes. */
export function narrowestCandidates(queries: readonly (TagQuery | undefined)[]): TagQuery | undefined {
  return queries.find((query) => query && !query.attributes?.length) ?? queries.find((query) => query);
}

export function listCandidates(root: Parent, query: TagQuery | undefined): Iterable<Node> {
  return query ? findTags(root, query) : walk(root);
}
