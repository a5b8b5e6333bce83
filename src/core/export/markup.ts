import type { Cell } from './column.ts';
import { cellLine, toHtml, toMarkdown } from './escape.ts';
import type { Heading, Writer } from './writer.ts';

/** Any other address, such as `javascript:` or `data:`, is written as text. */
const LINKABLE = /^(?:https?|ftp|mailto|tel):/i;

interface Syntax {
  text: (cell: Cell) => string;
  link: (url: string, label: Cell) => string;
}

const MARKDOWN: Syntax = {
  text: toMarkdown,
  link: (url, label) => {
    const destination = cellLine(url)
      .replace(/[\\()<>|`]|&(?=#?\w+;)/g, '\\$&')
      .replaceAll(' ', '%20');
    return `[${toMarkdown(label)}](${destination})`;
  },
};

const HTML: Syntax = { text: toHtml, link: (url, label) => `<a href="${toHtml(url)}">${toHtml(label)}</a>` };

function linkOrText(syntax: Syntax, url: Cell, label: Cell = null): string {
  if (typeof url === 'string' && LINKABLE.test(url)) return syntax.link(url, label || url);
  return syntax.text(label && url ? `${label} (${url})` : label || url);
}

/** Writes a row as one link when an address and its text are all that it holds. */
function listItemWriter(syntax: Syntax, headings: readonly Heading[]): ((cells: Cell[]) => string) | null {
  const url = headings.findIndex(({ role }) => role === 'url');
  const label = headings.findIndex(({ role }) => role === 'label');
  if (url === -1 || headings.length > (label === -1 ? 1 : 2)) return null;
  return (cells) => linkOrText(syntax, cells[url], cells[label]);
}

function tableCells(syntax: Syntax, headings: readonly Heading[], cells: Cell[]): string[] {
  return cells.map((cell, index) => (headings[index]?.role === 'url' ? linkOrText(syntax, cell) : syntax.text(cell)));
}

export function markdownWriter(headings: readonly Heading[]): Writer {
  const item = listItemWriter(MARKDOWN, headings);
  // Text at the start of an item could open a heading or another list.
  if (item) return { row: (cells) => `- ${item(cells).replace(/^\s*(\d*)([-+#.)])/, '$1\\$2')}\n` };
  const line = (texts: string[]): string => `| ${texts.join(' | ')} |\n`;
  return {
    head: line(headings.map(({ name }) => toMarkdown(name))) + line(headings.map(() => '---')),
    row: (cells) => line(tableCells(MARKDOWN, headings, cells)),
  };
}

export function htmlWriter(headings: readonly Heading[]): Writer {
  const item = listItemWriter(HTML, headings);
  if (item) return { head: '<ul>\n', row: (cells) => `  <li>${item(cells)}</li>\n`, tail: '</ul>\n' };
  const line = (tag: string, texts: string[]): string =>
    `  <tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>\n`;
  const names = headings.map(({ name }) => toHtml(name));
  return {
    head: `<table>\n${line('th', names)}`,
    row: (cells) => line('td', tableCells(HTML, headings, cells)),
    tail: '</table>\n',
  };
}
