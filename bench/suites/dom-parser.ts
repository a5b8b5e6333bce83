import { readFileSync } from 'node:fs';
import { openPlainPage } from '../../test/e2e/support/plain-page.ts';
import { loadPageSets } from '../page-sets.ts';
import { median, printRace } from '../race.ts';

const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;

/** Runs in the browser. */
async function timeBoth(library: string, pages: string[], rounds: number): Promise<number[][]> {
  const { parse } = await import(URL.createObjectURL(new Blob([library], { type: 'text/javascript' })));
  const parsers = [
    (html: string): unknown => parse(html),
    (html: string): unknown => new DOMParser().parseFromString(html, 'text/html'),
  ];
  const times = parsers.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, parser] of parsers.entries()) {
      const start = performance.now();
      for (const html of pages) parser(html);
      times[index].push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return times;
}

const library = readFileSync(new URL(import.meta.resolve('tagscope/browser')), 'utf8');
for (const { name, pages, bytes } of loadPageSets()) {
  const { page, close } = await openPlainPage();
  try {
    const times = await page.evaluate(timeBoth, library, pages, WARM_UP_ROUNDS + ROUNDS);
    const [ours, theirs] = times.map((rounds) => median(rounds.slice(WARM_UP_ROUNDS)));
    printRace(
      `parse in Chromium: ${name}`,
      bytes,
      new Map([
        ['tagscope', ours],
        ['DOMParser', theirs],
      ]),
    );
  } finally {
    await close();
  }
}
