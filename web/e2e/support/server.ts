import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const HOST = 'rummy.test';
const BINARY = process.env.RUMMY_BIN ?? join(import.meta.dirname, '../../../target/debug/rummy');

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * Starts a server on a scratch database. Browsers open `origin`; Node, which cannot resolve
 * that name, uses `direct`. `stop` and `start` keep the port and the data, and `remove` ends both.
 */
export async function startServer(flags = [], subPath = '') {
  const folder = mkdtempSync(join(tmpdir(), 'rummy-e2e-'));
  const port = await freePort();
  const direct = `http://127.0.0.1:${port}`;
  const place = ['--listen', `127.0.0.1:${port}`, '--database', `sqlite://${join(folder, 'rummy.db')}`];
  if (subPath) place.push('--public-url', `http://${HOST}:${port}${subPath}`);
  let child;
  const running = () => child.exitCode === null && child.signalCode === null;

  async function start() {
    child = spawn(BINARY, ['serve', ...place, '--no-rate-limits', ...flags], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let log = '';
    child.stderr.on('data', (text) => (log = (log + text).slice(-4000)));
    await once(child, 'spawn');
    for (let tries = 0; tries < 600 && running(); tries++) {
      if ((await fetch(`${direct}/readyz`).catch(() => null))?.ok) return;
      await sleep(50);
    }
    await stop();
    throw new Error(`${BINARY} did not become ready:\n${log}`);
  }

  async function stop() {
    if (!running()) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  async function remove() {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  }

  await start();
  return { origin: `http://${HOST}:${port}`, direct, start, stop, remove };
}
