// The process under test, and what it uses. It reads /proc, so it needs Linux.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';

const MICROSECONDS_A_TICK = 10_000;

/** Starts it on a free port of 127.0.0.1. It is killed when this process ends. @param {string[]} command */
export async function start([program, ...args]) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');

  const env = { NODE_ENV: 'production', ...process.env, PORT: `${port}`, RUMMY_LISTEN: `127.0.0.1:${port}` };
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => child.kill('SIGKILL'));
  child.on('exit', (code) => {
    throw new Error(`the server ended with ${code}`);
  });
  await once(child.stdout, 'data');
  return { port, pid: `${child.pid}` };
}

/** @param {string} pid */
export function memoryKiB(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

/** Microseconds so far, with those of Postgres and its children where it is named. @param {string} server @param {string} [postgres] */
export function cpu(server, postgres) {
  const total = { user: 0, system: 0 };
  for (const pid of readdirSync('/proc').filter(Number)) {
    const fields = stat(pid);
    if (!fields || !(pid === server || pid === postgres || fields[1] === postgres)) continue;
    const [user, system, childrenUser, childrenSystem] = fields.slice(11, 15).map(Number);
    total.user += (user + childrenUser) * MICROSECONDS_A_TICK;
    total.system += (system + childrenSystem) * MICROSECONDS_A_TICK;
  }
  return total;
}

/** The fields after the process's name, unless it has ended. @param {string} pid */
function stat(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ');
  } catch {
    return undefined;
  }
}
