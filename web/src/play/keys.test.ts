import { expect, test } from 'vitest';
import { letterOf } from './keys';

test.each([
  ['QWERTY', 'D', 'KeyD', 'd'],
  ['Dvorak, by what is printed on the key', 'd', 'KeyH', 'd'],
  ['Cyrillic, by the place of the key', 'в', 'KeyD', 'd'],
  ['Greek', 'σ', 'KeyS', 's'],
  ['a Latin letter of another alphabet', 'é', 'KeyD', undefined],
  ['punctuation on a letter’s place', ',', 'KeyM', undefined],
  ['a named key', 'Dead', 'KeyU', undefined],
])('%s', (_, key, code, letter) => expect(letterOf({ key, code })).toBe(letter));
