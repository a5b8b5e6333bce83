import robotsParser from 'robots-parser';
import { FetchError } from './fetch-error.ts';
import { readStart } from './read-body.ts';

const PRODUCT_TOKEN = 'Tagscope';
const SIZE_LIMIT = 500 * 1024;

/** Throws if the URL must not be requested. */
export type RobotsCheck = (url: URL) => void;

/** By RFC 9309, a missing robots.txt allows everything, and one that the server fails to give forbids everything. */
export async function readRobots(response: Response, origin: string): Promise<RobotsCheck> {
  if (response.status >= 500 || response.status === 429) {
    throw new FetchError('robots', `Not requested: the server answered ${response.status} for robots.txt.`);
  }
  const text = response.ok ? new TextDecoder().decode(await readStart(response.body, SIZE_LIMIT)) : '';
  const rules = robotsParser(`${origin}/robots.txt`, decodeUnreserved(text));
  return ({ pathname, search }) => {
    if (rules.isAllowed(origin + decodeUnreserved(pathname + search), PRODUCT_TOKEN)) return;
    throw new FetchError('robots', 'Not requested: robots.txt disallows it.');
  };
}

/** The RFC compares `/%62` and `/b` as equal; the parser does not. */
function decodeUnreserved(text: string): string {
  return text.replace(/%[2-7][\da-f]/gi, (escaped) => {
    const character = decodeURIComponent(escaped);
    return /[\w.~-]/.test(character) ? character : escaped;
  });
}
