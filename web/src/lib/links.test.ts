import { expect, test } from 'vitest';
import { readCode, readCredential, trimJunk } from './links';

test.each([
  'K7QM2XWD',
  ' k7qm-2xwd ',
  'k7 qm 2x wd',
  'K7QM–2XWD',
  'https://example.org/cards/t/K7QM2XWD?from=chat#top',
  'Come and play: http://192.168.1.4:8080/t/k7qm-2xwd. See you!',
])('%j is a code', (typed) => expect(readCode(typed)).toBe('K7QM2XWD'));

test.each(['', 'K7QM', 'K7QM2XWD9', 'https://example.org/', 'K7QM2XWÉ'])('%j is no code', (typed) =>
  expect(readCode(typed)).toBeNull(),
);

const JUNK = [
  '.',
  ')',
  ',',
  ').',
  '>',
  '”',
  '%E2%80%9D',
  '\u200e',
  '%E2%80%8E',
  '&fbclid=x',
  '?fbclid=x',
  '_',
];

test.each(JUNK)('%j after a link is ignored', (junk) => {
  expect(trimJunk(`short_twelve_step${junk}`)).toBe('short_twelve_step');
  expect(readCode(`https://example.org/t/K7QM2XWD${junk}`)).toBe('K7QM2XWD');
  expect(readCredential(`https://example.org/link?table=K7QM2XWD#c0ffee${junk}`)).toEqual({
    credential: 'c0ffee',
    table: 'K7QM2XWD',
  });
});

test('a recovery code is passed on as it was typed', () => {
  expect(readCredential(' k7qm-2xwd k7qm ')).toEqual({ credential: 'k7qm-2xwd k7qm', table: null });
});
