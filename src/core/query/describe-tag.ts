import type { Tag } from '../nodes/tag.ts';

/** Attributes that say what an element is for, and so tend to outlive a redesign. */
const NAMING_ATTRIBUTES = 'data-testid data-test data-qa data-cy itemprop name property for data-id'.split(' ');
const DESCRIBING_ATTRIBUTES = 'rel role type aria-label hreflang href src alt title value'.split(' ');

const MOST_CLASSES = 4;
const LONGEST_VALUE = 60;

const PLAIN_NAME = /^-?[a-z_\u00c0-\uffff][\w\u00c0-\uffff-]*$/i;
const FRAMEWORK_NAME =
  /^(css|sc|jsx|svelte|astro|radix|headlessui|mui|ng|react-aria)[-:]|^(ember|yui_|ext-gen)\d|^[:«_]r/i;
/** Five characters or more in which letters and digits alternate, as in a hash. */
const HASH_LIKE = /(?=[a-z\d]{5})(?:[a-z]+\d+[a-z]|\d+[a-z]+\d)/i;
const STATE_CLASS =
  /^(is|has)-|^(active|current|selected|open|hover|focus(ed)?|(lazy)?load(ed|ing)|visible|hidden|js)$/;

function looksGenerated(name: string): boolean {
  return FRAMEWORK_NAME.test(name) || HASH_LIKE.test(name);
}

export function typeSelector({ name }: Tag): string {
  return name.replace(/[^\w\u00c0-\uffff-]/g, (character) =>
    /[!-~]/.test(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(16)} `,
  );
}

function attributeSelectors(tag: Tag, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const value = tag.getAttribute(name);
    if (!value || value.length > LONGEST_VALUE || /\p{Cc}/u.test(value)) return [];
    return `${typeSelector(tag)}[${name}="${value.replace(/["\\]/g, '\\$&')}"]`;
  });
}

function idSelectors(tag: Tag): string[] {
  const id = tag.getAttribute('id');
  if (!id || id.length > LONGEST_VALUE || looksGenerated(id)) return [];
  return PLAIN_NAME.test(id) ? [`#${id}`] : attributeSelectors(tag, ['id']);
}

function classSelectors(tag: Tag): string[] {
  const classes = (tag.getAttribute('class') ?? '')
    .split(/[\t\n\f\r ]+/)
    .filter((name) => name.length <= LONGEST_VALUE && PLAIN_NAME.test(name))
    .filter((name) => !looksGenerated(name) && !STATE_CLASS.test(name))
    .slice(0, MOST_CLASSES);
  const pairs = classes.flatMap((first, index) => classes.slice(index + 1).map((second) => `${first}.${second}`));
  return [...classes, ...pairs].map((names) => `${typeSelector(tag)}.${names}`);
}

/** Compound selectors that match the tag and do not depend on its position, the most stable first. */
export function describeTag(tag: Tag): string[] {
  return [
    ...idSelectors(tag),
    ...attributeSelectors(tag, NAMING_ATTRIBUTES),
    ...classSelectors(tag),
    typeSelector(tag),
    ...attributeSelectors(tag, DESCRIBING_ATTRIBUTES),
  ];
}
