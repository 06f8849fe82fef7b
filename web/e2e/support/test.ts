import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { startServer } from './server';

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The guard against second taps forgets the first once the wheel has turned. */
function makeEveryTapDeliberate() {
  addEventListener('pointerdown', () => dispatchEvent(new Event('wheel')), { capture: true });
}

/** Taps the middle of `target` twice, wherever it has gone in between. */
export async function tapTwice(target, gapMs = 250) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const tap = () => target.page().touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await target.page().waitForTimeout(gapMs);
  await tap();
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],

  /**
   * `await device(options)` is a page in a browser of its own, with no cookie yet.
   * An uncaught error or a breach of the Content-Security-Policy on it fails the test.
   * Tests tap faster than people do, so second taps are guarded only with the option `clumsy`.
   */
  device: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async ({ clumsy, ...options } = DESKTOP) => {
      const context = await browser.newContext({ baseURL: server.origin, ...options });
      contexts.push(context);
      if (!clumsy) await context.addInitScript(makeEveryTapDeliberate);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (line) => {
        if (/Content.Security.Policy/i.test(line.text())) faults.push(line.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Calls the API from an open page, as that page's player. */
export function api(page, method, path, body) {
  return page.evaluate(
    async ([method, path, body]) => {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(`api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
      return text ? JSON.parse(text) : null;
    },
    [method, path, body],
  );
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(found).toEqual([]);
}

/** The text of the file that the link of this name downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}
