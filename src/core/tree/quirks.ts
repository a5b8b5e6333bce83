import { asciiLowerCase } from '../html/characters.ts';
import type { Doctype } from '../lexer/doctype.ts';
import type { QuirksMode } from './tree.ts';

const QUIRKS_PUBLIC_IDS = ['-//w3o//dtd w3 html strict 3.0//en//', '-/w3c/dtd html 4.0 transitional/en', 'html'];
const QUIRKS_SYSTEM_ID = 'http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd';
const HTML4_PREFIXES = ['-//w3c//dtd html 4.01 frameset//', '-//w3c//dtd html 4.01 transitional//'];
const XHTML1_PREFIXES = ['-//w3c//dtd xhtml 1.0 frameset//', '-//w3c//dtd xhtml 1.0 transitional//'];

/** The standard's list of public identifier prefixes, grouped by owner. */
const QUIRKS_PREFIXES = Object.entries({
  '+//silmaril': ['html pro v0r11 19970101'],
  '-//as': ['html 3.0 aswedit + extensions'],
  '-//advasoft ltd': ['html 3.0 aswedit + extensions'],
  '-//ietf': [
    ...['', ' level 1', ' level 2', ' strict', ' strict level 1', ' strict level 2'].map((kind) => `html 2.0${kind}`),
    ...['2.1e', '3', '3.0', '3.2', '3.2 final', 'strict'].map((version) => `html ${version}`),
    ...[0, 1, 2, 3].flatMap((level) => [`html level ${level}`, `html strict level ${level}`]),
    'html',
  ],
  '-//metrius': ['metrius presentational'],
  '-//microsoft': ['2.0', '3.0'].flatMap((version) =>
    ['html', 'html strict', 'tables'].map((kind) => `internet explorer ${version} ${kind}`),
  ),
  '-//netscape comm. corp.': ['html', 'strict html'],
  "-//o'reilly and associates": ['html 2.0', 'html extended 1.0', 'html extended relaxed 1.0'],
  '-//sq': ['html 2.0 hotmetal + extensions'],
  '-//softquad software': ['hotmetal pro 6.0::19990601::extensions to html 4.0'],
  '-//softquad': ['hotmetal pro 4.0::19971010::extensions to html 4.0'],
  '-//spyglass': ['html 2.0 extended'],
  '-//sun microsystems corp.': ['hotjava html', 'hotjava strict html'],
  '-//w3c': [
    ...['3 1995-03-24', '3.2', '3.2 draft', '3.2 final', '3.2s draft'].map((version) => `html ${version}`),
    ...['4.0 frameset', '4.0 transitional'].map((version) => `html ${version}`),
    ...['19960712', '970421'].map((date) => `html experimental ${date}`),
    'w3 html',
  ],
  '-//w3o': ['w3 html 3.0'],
  '-//webtechs': ['mozilla html', 'mozilla html 2.0'],
}).flatMap(([owner, titles]) => titles.map((title) => `${owner}//dtd ${title}//`));

export function quirksModeOf(doctype: Doctype): QuirksMode {
  if (doctype.forceQuirks || doctype.name !== 'html') return 'quirks';
  const publicId = asciiLowerCase(doctype.publicId ?? '');
  const startsPublicId = (prefix: string): boolean => publicId.startsWith(prefix);
  if (asciiLowerCase(doctype.systemId ?? '') === QUIRKS_SYSTEM_ID) return 'quirks';
  if (QUIRKS_PUBLIC_IDS.includes(publicId) || QUIRKS_PREFIXES.some(startsPublicId)) return 'quirks';
  if (HTML4_PREFIXES.some(startsPublicId)) return doctype.systemId ? 'limited-quirks' : 'quirks';
  return XHTML1_PREFIXES.some(startsPublicId) ? 'limited-quirks' : 'no-quirks';
}
