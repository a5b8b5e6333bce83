import { findTags } from '../../nodes/find-tags.ts';
import type { Tag } from '../../nodes/tag.ts';
import { badSelector } from '../filter-error.ts';
import { perDocument } from '../memo.ts';
import { type Move, nearest, type Test } from '../relations.ts';

/** Finds the tag that an inherited property comes from: the tag itself, or its nearest ancestor that has one. */
function providers(read: (tag: Tag) => string | null): Move<Tag> {
  const provides = (tag: Tag): boolean => read(tag) !== null;
  const ancestorOf = nearest<Tag>((tag) => tag.parent, provides);
  return (tag) => (provides(tag) ? tag : ancestorOf(tag));
}

function ownLanguage(tag: Tag): string | null {
  const knowsXmlLang = tag.namespace !== 'html' || tag.document.isXml;
  return (knowsXmlLang ? tag.getAttribute('xml:lang') : null) ?? tag.getAttribute('lang');
}

export function inLanguage(argument: string): Test<Tag> {
  const ranges = argument.split(',').map((range) => range.replace(/["'\s]/g, '').toLowerCase());
  if (ranges.includes('')) throw badSelector('":lang()" needs a language, such as ":lang(en)".');
  const providerOf = providers(ownLanguage);
  const pageLanguage = perDocument((document) =>
    findTags(document, { names: ['meta'] })
      .findLast((meta) => meta.getAttribute('http-equiv')?.toLowerCase() === 'content-language')
      ?.getAttribute('content'),
  );
  return (tag) => {
    const language = (ownLanguage(providerOf(tag) ?? tag) ?? pageLanguage(tag.document) ?? '').toLowerCase();
    return ranges.some((range) => language === range || language.startsWith(`${range}-`));
  };
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

function ownDirection(tag: Tag): string | null {
  const written = tag.getAttribute('dir')?.toLowerCase();
  if (written === 'ltr' || written === 'rtl') return written;
  return written === 'auto' || tag.name === 'bdi' ? 'auto' : null;
}

export function inDirection(argument: string): Test<Tag> {
  const wanted = argument.trim().toLowerCase();
  const providerOf = providers(ownDirection);
  const guessed = perDocument(() => new Map<Tag, string>());
  return (tag) => {
    const provider = providerOf(tag);
    const direction = provider && ownDirection(provider);
    if (!provider || direction !== 'auto') return wanted === (direction ?? 'ltr');
    const guesses = guessed(tag.document);
    if (!guesses.has(provider)) guesses.set(provider, guessDirection(provider));
    return wanted === guesses.get(provider);
  };
}

/** The direction of the first letter that does not lie under a tag with a direction of its own. */
function guessDirection(root: Tag): string {
  let letter = root.name === 'input' ? root.getAttribute('value')?.match(/\p{L}/u)?.[0] : undefined;
  root.accept({
    enterTag: (tag) => {
      const isApart = ownDirection(tag) !== null || tag.name === 'script' || tag.name === 'style';
      return letter || (tag !== root && isApart) ? 'skip' : undefined;
    },
    visitText: ({ text }) => {
      letter ??= text.match(/\p{L}/u)?.[0];
    },
  });
  return letter && RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr';
}
