import { describe, expect, test } from 'vitest';
import { Remark } from '../../../src/core/nodes/remark.ts';
import { walk } from '../../../src/core/nodes/walk.ts';
import { parse, parseFragment } from '../../../src/core/parse/parse.ts';
import * as q from '../../../src/core/query/index.ts';

const document = parseFragment(
  `<UL id=list><li class='a' hidden>One <A href="/x?a=1&amp;b=2">Two</A></li><!--one--><li>3</li></UL>` +
    '<template><a href=in>t</a></template>',
  { url: 'https://example.com/' },
);
const [list] = document.select('ul');
const show = (nodes) => nodes.map((node) => (node.kind === 'tag' ? `<${node.name}>` : node.text)).join('|');

test.each([
  { rule: 'hasName ignores case', filter: q.hasName('Ul', 'a'), found: '<ul>|<a>|<a>' },
  { rule: 'isKind', filter: q.isKind('remark'), found: 'one' },
  { rule: 'isInstanceOf', filter: q.isInstanceOf(Remark), found: 'one' },
  { rule: 'isNode', filter: q.isNode(list), found: '<ul>' },
  { rule: 'hasAttribute by name', filter: q.hasAttribute('HIDDEN'), found: '<li>' },
  { rule: 'hasAttribute by decoded value', filter: q.hasAttribute('href', '/x?a=1&b=2'), found: '<a>' },
  { rule: 'hasAttribute wants the whole value', filter: q.hasAttribute('href', '/x'), found: '' },
  { rule: 'hasAttribute with an empty value', filter: q.hasAttribute('class', ''), found: '' },
  { rule: 'hasAttribute by pattern', filter: q.hasAttribute('href', /./g), found: '<a>|<a>' },
  { rule: 'hasQuoting single', filter: q.hasQuoting('single'), found: '<li>' },
  { rule: 'hasQuoting unquoted or bare', filter: q.hasQuoting('unquoted', 'bare'), found: '<ul>|<li>|<a>' },
  { rule: 'hasText ignores case', filter: q.hasText('ONE'), found: 'One ' },
  { rule: 'hasText takes a string literally', filter: q.hasText('.'), found: '' },
  { rule: 'hasText by pattern', filter: q.hasText(/^T/), found: 'Two' },
  { rule: 'linksTo sees the resolved URL', filter: q.linksTo('EXAMPLE.com/x'), found: '<a>' },
  { rule: 'hasParent', filter: q.hasParent(q.isNode(list)), found: '<li>|one|<li>' },
  { rule: 'hasAncestor', filter: q.hasAncestor(q.hasAttribute('hidden')), found: 'One |<a>|Two' },
  { rule: 'hasChild', filter: q.hasChild(q.hasText('two')), found: '<a>' },
  { rule: 'hasDescendant', filter: q.hasDescendant(q.hasText('two')), found: '<ul>|<li>|<a>' },
  { rule: 'hasSibling leaves out the node', filter: q.hasSibling(q.isKind('remark')), found: '<li>|<li>' },
  { rule: 'and, not', filter: q.and(q.not(q.hasAttribute('class')), q.hasName('li')), found: '<li>' },
  { rule: 'or', filter: q.or(q.hasName('ul'), q.hasAttribute('class')), found: '<ul>|<li>' },
  { rule: 'or with a plain function', filter: q.or(q.hasName('ul'), q.hasText('3')), found: '<ul>|3' },
  { rule: 'xor', filter: q.xor(q.hasName('li', 'ul'), q.hasAttribute('id')), found: '<li>|<li>' },
  { rule: 'empty lists', filter: q.and(q.and(), q.not(q.or()), q.not(q.xor()), q.isNode(list)), found: '<ul>' },
  { rule: 'an empty or', filter: q.or(), found: '' },
])('$rule', ({ filter, found }) => {
  expect(show(document.collectInto([], filter))).toBe(found);
  expect(show([...walk(document)].filter((node) => filter(node)))).toBe(found);
});

test('filters on relatives stay linear on a deep and a wide page', () => {
  const page = parse(`${'<i></i>'.repeat(100_000)}${'<div>'.repeat(250_000)}`);
  const never = q.hasName('p');
  const filter = q.or(
    q.hasAncestor(never),
    q.hasDescendant(never),
    q.hasSibling(never),
    q.hasParent(q.hasChild(never)),
  );
  expect(page.collectInto([], filter)).toEqual([]);
});

describe('findMatches', () => {
  test.each([
    { rule: 'a selector reaches into templates', mode: 'selector', query: 'a', found: '<a>|<a>' },
    { rule: 'a selector without tags gives children', mode: 'selector', query: 'li', kinds: ['text'], found: 'One |3' },
    { rule: 'a selector with quoting', mode: 'selector', query: 'a', quoting: ['double'], found: '<a>' },
    { rule: 'kinds alone', mode: 'selector', query: ' ', kinds: ['remark'], found: 'one' },
    { rule: 'quoting alone', mode: 'text', query: '', quoting: ['single'], found: '<li>' },
    { rule: 'text in every kind', mode: 'text', query: 'one', found: 'One |one' },
    { rule: 'text with case', mode: 'text', query: 'One', matchCase: true, found: 'One ' },
    { rule: 'text in a tag as written', mode: 'text', query: "class='a'", found: '<li>' },
    { rule: 'text in a decoded value', mode: 'text', query: '?a=1&b', found: '<a>' },
    { rule: 'a pattern', mode: 'regex', query: '^\\d$|^two', found: 'Two|3' },
    { rule: 'a pattern with a property', mode: 'regex', query: '^\\p{Nd}', found: '3' },
    { rule: 'a pattern with a loose escape', mode: 'regex', query: 'id\\=', kinds: ['tag'], found: '<ul>' },
  ])('$rule', ({ found, ...description }) => {
    expect(show(q.findMatches(document, description))).toBe(found);
  });

  test('an expression that uses up the stack gets a typed error', () => {
    const find = () => q.findMatches(parse('ab'.repeat(10_000_000)), { mode: 'regex', query: '^(a|b)*c' });
    expect(find).toThrow('Try a simpler expression.');
  });

  test('a bad expression is refused with its reason', () => {
    const compile = () => q.compileFilter({ mode: 'regex', query: 'a: (' });
    expect(compile).toThrow(q.FilterError);
    expect(compile).toThrow('The regular expression is not valid: unterminated group.');
  });
});

test.each([
  { rule: 'a repeated id', html: '<p id=a><p id=A><p id=a><p id=a>', found: ['a', 'a'] },
  { rule: 'an empty id is none', html: '<p id><p id="">', found: [] },
  { rule: 'a template has its own ids', html: '<p id=a><template><p id=a><p id=b><p id=b></template>', found: ['b'] },
  { rule: "the parser's copies are not repeats", html: '<p><b id=a>x<p>y', found: [] },
  { rule: 'a missing target', html: '<a href=#a></a><a href="page#b"></a><a href="other#c"></a>', found: ['#a', '#b'] },
  { rule: 'ids and anchor names are targets', html: '<a href=#a id=b></a><a href=#b name=a></a>', found: [] },
  { rule: 'escapes are read', html: '<a href="#é +" id="é +"></a><a href=#%FF%41 id=%FF%41></a>', found: [] },
  { rule: 'the top and routes need none', html: '<a href=#></a><a href=#Top></a><a href=#/x></a>', found: [] },
  { rule: 'a base leads elsewhere', html: '<base href=/other><a href=#a></a>', found: [] },
  { rule: 'a template holds no target', html: '<a href=#a></a><template><a id=a href=#b></template>', found: ['#a'] },
])('findBrokenReferences: $rule', ({ html, found }) => {
  const broken = q.findBrokenReferences(parse(html, { url: 'https://example.com/page#start' }));
  expect(broken.map((one) => (one.code === 'duplicate-id' ? one.id : `#${one.fragment}`))).toEqual(found);
});

test('linksTo finds a hyperlink of SVG', () => {
  expect(parse('<svg><a xlink:href=a.pdf /></svg>').collectInto([], q.linksTo('.pdf'))).toHaveLength(1);
});
