import { SelectorType } from 'css-what';
import type { TagQuery } from '../nodes/find-tags.ts';
import type { Compound, SimpleSelector } from './selector/parse-selector.ts';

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

/** Every match has a name or an attribute that the rightmost compound of one of the selectors asks for. */
export function candidatesOf(list: readonly Compound[][]): TagQuery | undefined {
  return uniteCandidates(
    list.map((compounds) => narrowestCandidates(compounds[compounds.length - 1].simples.map(candidatesOfSimple))),
  );
}

function candidatesOfSimple(simple: SimpleSelector): TagQuery | undefined {
  if (simple.type === SelectorType.Tag) return { names: [simple.name.toLowerCase()] };
  return simple.type === SelectorType.Attribute && !simple.namespace
    ? { attributes: [simple.name.toLowerCase()] }
    : undefined;
}
