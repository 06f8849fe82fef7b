import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['src/generated', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // The type checker knows the DOM's type names, and this rule does not.
      'no-undef': 'off',
      // The Content-Security-Policy refuses style attributes, but not style: directives.
      'svelte/prefer-style-directive': 'error',
    },
  },
  { ...compat.configs['flat/recommended'], files: ['src/**/*.{ts,svelte}'], ignores: ['**/*.test.ts'] },
  { rules: { eqeqeq: ['error', 'smart'] } },
);
