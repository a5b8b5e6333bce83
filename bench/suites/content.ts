import { compile } from 'html-to-text';
import { Parser } from 'htmlparser2';
import { extractLinks, extractText, parse } from 'tagscope';
import { loadPageSets } from '../page-sets.ts';
import { printRace, race } from '../race.ts';

const url = 'https://www.example.com/section/page.html';

function resolve(raw: string): string | null {
  try {
    return new URL(raw, url).href;
  } catch {
    return null;
  }
}

function streamUrls(html: string): number {
  const urls: (string | null)[] = [];
  new Parser({
    onopentag(_name, { href, src }): void {
      if (href !== undefined) urls.push(resolve(href));
      if (src !== undefined) urls.push(resolve(src));
    },
  }).end(html);
  return urls.length;
}

function streamAnchors(html: string): number {
  const hrefs: string[] = [];
  new Parser({
    onopentag(name, { href }): void {
      if (name === 'a' && href !== undefined) hrefs.push(href);
    },
  }).end(html);
  return hrefs.length;
}

// As little work as html-to-text can be asked to do: no wrapping, addresses or images.
const htmlToText = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
  ],
});

for (const { name, pages, bytes } of loadPageSets()) {
  const links = race(pages, [
    { name: 'Tagscope, every link', run: (html) => extractLinks(parse(html, { url })).length },
    { name: 'htmlparser2, href and src', run: streamUrls },
    { name: 'htmlparser2, raw anchors', run: streamAnchors },
  ]);
  printRace(`Parse, then links: ${name}`, bytes, links);

  const hyperlinks = race(pages, [
    {
      name: 'Tagscope, hyperlinks',
      run: (html) => extractLinks(parse(html, { url }), { kinds: ['hyperlink'] }).length,
    },
    { name: 'htmlparser2, raw anchors', run: streamAnchors },
  ]);
  printRace(`Parse, then hyperlinks: ${name}`, bytes, hyperlinks);

  const text = race(pages, [
    { name: 'Tagscope', run: (html) => new TextEncoder().encode(extractText(parse(html))).length },
    { name: 'html-to-text', run: (html) => new TextEncoder().encode(htmlToText(html)).length },
  ]);
  printRace(`Parse, then readable text as UTF-8: ${name}`, bytes, text);
}
