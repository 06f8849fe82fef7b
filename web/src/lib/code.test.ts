import { expect, test } from 'vitest';
import { readCode } from './code';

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
