import { afterEach, expect, test } from 'vitest';
import { useLanguage } from '../i18n';
import { noticeWords } from './notices';

afterEach(() => useLanguage('en'));

test('a notice names a deleted player in the language on show', async () => {
  await useLanguage('de');
  const notice = { kind: 'stand_in', seat: 1, name: 'Former player', by: 'Ann (2)' };
  expect(noticeWords(notice)).toBe('Ann (2) lässt einen Bot für Ehemaliger Spieler spielen.');
});

test('a stand-in that nobody called is put down to the clock', () => {
  expect(noticeWords({ kind: 'stand_in', seat: 1, name: 'Ben', by: null })).toMatch(
    /^Ben ran out of time twice/,
  );
});
