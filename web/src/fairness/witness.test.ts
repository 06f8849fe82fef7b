import { expect, test } from 'vitest';
import { contributions, newEntropy, noteEcho } from './entropy';
import { firstNote, isNote, verdictOnAgreement } from './witness';

const pledge = { commitment: 'c1', entropy: ['9f3a', ''] };
const sent = [{ commitment: 'c1', entropy: '9f3a' }];
const waiting = firstNote({ code: 'K7QM2XWD', game: null, pledge, own: '9f3a' }, sent);
const begun = (change, own, ...rest) =>
  firstNote({ code: 'K7QM2XWD', game: 'game', pledge: { ...pledge, ...change }, own }, ...rest);
const verdict = (...given) => verdictOnAgreement(begun(...given));

test('a player is checked in full, even if others sat down after they had closed the page', () => {
  expect(verdict({}, '9f3a', sent, waiting)).toBe('checked');
  expect(verdict({ entropy: ['9f3a', '', '77'] }, '9f3a', sent, waiting)).toBe('checked');
});

test('entropy that this browser did not send is never checked in full', () => {
  const echoed = { entropy: ['bad0', ''] };
  expect(verdict(echoed, 'bad0', sent, { ...waiting, pledge: { ...pledge, ...echoed } })).toBe('unseeded');
});

test('a commitment first seen after the deal is only consistent', () => {
  expect(verdict({ commitment: 'of a rematch', entropy: ['', ''] }, '', sent, waiting)).toBe('consistent');
  expect(verdict({}, null, [])).toBe('consistent');
});

test('a spectator must have seen the whole pledge', () => {
  expect(verdict({}, null, [], waiting)).toBe('checked');
  expect(verdict({ entropy: ['9f3a', '77'] }, null, [], waiting)).toBe('consistent');
});

test('a commitment picked after our entropy was known breaks the pledge', () => {
  expect(begun({}, '9f3a', sent, waiting).broken).toBe(false);
  expect(begun({ commitment: 'another' }, '9f3a', sent, waiting).broken).toBe(true);
});

test('entropy that the server takes and then shows differently counts as replaced', () => {
  const entropy = newEntropy('c1');
  noteEcho(entropy, entropy);
  expect(begun({}, entropy, contributions()).replaced).toBe(false);
  noteEcho(entropy, 'bad0');
  expect(begun({}, 'bad0', contributions()).replaced).toBe(true);
});

test('a note is told from garbage', () => {
  expect(isNote(JSON.parse(JSON.stringify(waiting)))).toBe(true);
  const garbage = [null, {}, { ...waiting, seen: { 1: [{}] } }, { ...waiting, broken: 'yes' }];
  expect(garbage.filter(isNote)).toEqual([]);
});
