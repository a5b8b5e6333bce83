import { load } from 'cheerio';
import { parse as parseWithNodeHtmlParser } from 'node-html-parser';
import { parse } from 'tagscope';
import { loadPageSets } from '../page-sets.ts';
import { printRace, race } from '../race.ts';

const SELECTORS = ['a[href]', '.title, #content', 'div li > a:not([rel])', 'p:nth-child(2n) > *'];

/** Cheerio is fastest on htmlparser2. */
const CHEERIO_OPTIONS = { xml: { xmlMode: false } };

for (const { name, pages, bytes } of loadPageSets()) {
  for (const css of SELECTORS) {
    const times = race(pages, [
      { name: 'tagscope', run: (html) => parse(html).select(css).length },
      { name: 'cheerio (htmlparser2)', run: (html) => load(html, CHEERIO_OPTIONS)(css).length },
      { name: 'node-html-parser', run: (html) => parseWithNodeHtmlParser(html).querySelectorAll(css).length },
    ]);
    printRace(`Parse, then select "${css}": ${name}`, bytes, times);
  }
}
