import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LimitError } from '../../../../src/core/limits.ts';
import { escapePattern } from '../../../../src/core/url/pattern/escape-pattern.ts';
import { expandPattern, PatternError, UrlPattern } from '../../../../src/core/url/pattern/index.ts';
import cases from '../../../fixtures/url-patterns.json' with { type: 'json' };
import { runs } from '../../../support/tag-soup.ts';

describe('expansion', () => {
  test.each([
    ...cases.filter((row) => row.expect),
    { pattern: '[098-101]', expect: ['098', '099', '100', '101'] },
    { pattern: '[ 1-2 | x ]', expect: ['1', '2', 'x'] },
    { pattern: '[1-10:4]', expect: ['1', '5', '9'] },
    { pattern: '[a[0]|b]', expect: ['a[0]', 'b'] },
    { pattern: '[[]]', expect: ['[[]]'] },
    { pattern: '[x[1-2]]', expect: ['x1', 'x2'] },
    { pattern: 'a\\\\[1-2]\\b\\', expect: ['a\\1\\b\\', 'a\\2\\b\\'] },
    { pattern: '{a,b}', expect: ['{a,b}'] },
    { pattern: '[9007199254740993-9007199254740994]', expect: ['9007199254740993', '9007199254740994'] },
    { pattern: '', expect: [''] },
  ])('$pattern', ({ pattern, expect: urls }) => {
    expect([...expandPattern(pattern)]).toEqual(urls);
  });

  test.each(cases.filter((row) => row.error))('$pattern is $error', ({ pattern, error }) => {
    expect(() => expandPattern(pattern)).toThrow(expect.objectContaining({ code: error }));
  });

  test.each([
    ['/p/[1-3', 3],
    ['[a|[b]', 0],
    ['/p/1-3]', 6],
    ['/[a| 9-1]', 5],
    ['/[1-9:0]', 6],
  ])('the error in %s is at %i', (pattern, position) => {
    expect(() => new UrlPattern(pattern)).toThrow(expect.objectContaining({ position }));
  });
});

describe('large patterns', () => {
  test('are counted, sampled and matched, but not expanded', () => {
    const pattern = new UrlPattern('[0-9]'.repeat(30));
    expect(pattern.count).toBe(10n ** 30n);
    expect([pattern.at(0), pattern.at(-1), pattern.at(10n ** 30n)]).toEqual([
      '0'.repeat(30),
      '9'.repeat(30),
      undefined,
    ]);
    expect(pattern.matches('1234567890'.repeat(3))).toBe(true);
    expect(() => [...pattern]).toThrow(LimitError);
  });

  test('the limit is 100,000 URLs', () => {
    expect([...expandPattern('[1-100000]')]).toHaveLength(100_000);
    expect(() => expandPattern('[0-100000]')).toThrow(LimitError);
  });

  test('matching does not backtrack', () => {
    const pattern = new UrlPattern(`${'[|a|aa]'.repeat(200)}b`);
    expect(pattern.matches('a'.repeat(300))).toBe(false);
    expect(pattern.matches(`${'a'.repeat(300)}b`)).toBe(true);
  });

  test('groups and plain brackets nest to any depth', () => {
    const depth = 100_000;
    const groups = new UrlPattern(`${'[a|'.repeat(depth)}b${']'.repeat(depth)}`);
    expect([groups.count, groups.at(-1), groups.matches('b')]).toEqual([BigInt(depth + 1), 'b', true]);
    const plain = '['.repeat(depth) + ']'.repeat(depth);
    expect([...expandPattern(plain)]).toEqual([plain]);
  });
});

describe('properties', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '0', '1', '/'), maxLength: 3 });
  const range = fc.constantFrom('0-2', '9-11', '08-10', '0-10:5', 'a-c', 'a-e:2');
  const { sequence } = fc.letrec<{ sequence: string; group: string }>((tie) => ({
    sequence: fc.array(fc.oneof({ maxDepth: 2 }, text, tie('group')), { maxLength: 3 }).map((parts) => parts.join('')),
    group: fc
      .array(fc.oneof(range, tie('sequence')), { minLength: 1, maxLength: 3 })
      .map((all) => `[${all.join('|')}]`),
  }));

  test('count, expansion and matching agree', () => {
    const property = fc.property(sequence, fc.array(text), (source, others) => {
      const pattern = new UrlPattern(source);
      fc.pre(pattern.count <= 300n);
      const urls = [...pattern];
      expect(BigInt(urls.length)).toBe(pattern.count);
      const nearMisses = urls.flatMap((url) => [url.slice(1), url.slice(0, -1), `${url}0`, url.replace('1', '01')]);
      const members = new Set(urls);
      expect([...urls, ...nearMisses, ...others].filter((url) => pattern.matches(url) !== members.has(url))).toEqual(
        [],
      );
    });
    fc.assert(property, runs(500));
  });

  test('any text is a pattern that matches its own ends, or a PatternError inside it', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'[[]]||--\\: 019aZ'), maxLength: 14 });
    const property = fc.property(noise, (source) => {
      let pattern: UrlPattern;
      try {
        pattern = new UrlPattern(source);
      } catch (error) {
        return error instanceof PatternError && error.position < source.length;
      }
      return [0, -1].every((index) => pattern.matches(pattern.at(index) as string));
    });
    fc.assert(property, runs(5000));
  });

  test('an escaped URL stands for itself', () => {
    const url = fc.string({ unit: fc.constantFrom(...'[[]]|-\\:12a') });
    fc.assert(
      fc.property(url, (text) => void expect([...expandPattern(escapePattern(text))]).toEqual([text])),
      runs(2000),
    );
  });
});

test.each([1.5, Number.NaN, Number.POSITIVE_INFINITY])('there is no URL at %d', (index) => {
  expect(new UrlPattern('[1-3]').at(index)).toBeUndefined();
});
