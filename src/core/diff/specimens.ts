import { parse } from '../parse/parse.ts';
import { Labeller } from './labeller.ts';
import { Outline } from './outline.ts';
import { Pairing } from './pairing.ts';
import { UniqueKeys } from './unique-keys.ts';

const specimens: object[] = [];

/** Keeps the diff's compiled code alive between two diffs, for the reason that parse/specimens.ts gives. */
export function keepDiffSpecimens(): void {
  if (specimens.length > 0) return;
  const outline = new Outline(parse(''), 0);
  specimens.push(new Labeller(outline), new Pairing(outline, outline), new UniqueKeys());
}
