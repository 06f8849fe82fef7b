import { expect, test } from 'vitest';

const sources = import.meta.glob(['./**/*.{svelte,css,ts}', '!./**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

// The type checker and the linter see none of these, and the build cannot rewrite them for Safari 15.
test.each([
  ['container queries', /@container|\dcq(w|h|i|b|min|max)\b/],
  ['color-mix', /color-mix\(/],
  ['subgrid', /\bsubgrid\b/],
  ['popovers', /\bpopover=|showPopover/],
  ['lookbehind', /\(\?<[=!]/],
  ['the newer abort signals', /AbortSignal\.(timeout|any)/],
])('the client does without %s', (_, pattern) => {
  expect(Object.keys(sources).filter((path) => pattern.test(sources[path]))).toEqual([]);
});
