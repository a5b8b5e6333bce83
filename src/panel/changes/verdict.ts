import { formatCount } from '../kit/format.ts';
import { type Entry, type Section, toDifference } from './comparison.ts';

const list = new Intl.ListFormat('en-GB');

/** One sentence on what a crawler loses by not running the page's scripts. */
export function verdictOf(sections: Record<Section, Entry[]>): { isSame: boolean; sentence: string } {
  const counted = (type: 'added' | 'removed'): string[] =>
    (['link', 'heading', 'head tag'] as const).flatMap((subject) => {
      const { length } = sections[subject].filter((entry) => entry.type === type);
      return length > 0 ? formatCount(length, subject) : [];
    });
  const fields = sections.fields.map((entry) => toDifference(entry).subject.replace('robots', 'robots rule'));
  const [missed, stale] = [counted('added'), counted('removed')];
  const clauses = [
    fields.length > 0 && `reads a different ${list.format(fields)}`,
    missed.length > 0 && `misses ${list.format(missed)}`,
    stale.length > 0 && `still sees ${list.format(stale)} that the live page lacks`,
  ].filter((clause) => clause !== false);
  const said = clauses.join('; it ') || 'sees the same title, canonical, robots rules, headings and links';
  return { isSame: clauses.length === 0, sentence: `A crawler that runs no scripts ${said}.` };
}
