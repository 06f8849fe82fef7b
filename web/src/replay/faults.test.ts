import { afterAll, beforeAll, expect, test } from 'vitest';
import { useLanguage } from '../i18n';
import { Refused } from '../lib/api';
import { explainFile } from './faults';

const ENGLISH = 'in English at line 2 column 9';

beforeAll(() => useLanguage('de'));
afterAll(() => useLanguage('en'));

test.each([
  [{ kind: 'unreadable' }, 'Zeile 2, Spalte 9'],
  [{ kind: 'unknown_format', format: 7 }, 'Format 7'],
  [{ kind: 'impossible_rules', refusal: { code: 'seat_count', min: 2, max: 4 } }, '2 bis 4'],
  [{ kind: 'illegal_step', refusal: { code: 'not_in_hand', card: '7h' } }, '7♥'],
  [{ kind: 'illegal_step', refusal: { code: 'wrong_cards' } }, 'Schritt 5'],
  [{ kind: 'illegal_step', refusal: { code: 'unfair_shuffle' } }, 'nicht fair'],
])('%j is worded in the language on show', (fault, words) => {
  const told = explainFile(
    new Refused({ code: 'bad_record', message: ENGLISH, cause: ENGLISH, step: 5, fault }),
  );
  expect(told).toContain(words);
  expect(told).not.toMatch(/English|_/);
});

test.each([
  { code: 'malformed', cause: ENGLISH },
  { code: 'malformed', cause: ENGLISH, field: 'rules.undo' },
  { code: 'new' },
])('the English of %j is never shown', (facts) => {
  expect(explainFile(new Refused({ ...facts, message: ENGLISH }))).not.toContain('English');
});
