// node bench.js TARGET [cpu|burst|mem] starts that server, plays on it, and prints one line of JSON.
import { execFileSync } from 'node:child_process';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { bgio } from './clients/bgio.js';
import { colyseus } from './clients/colyseus.js';
import { relay } from './clients/relay.js';
import { rummy } from './clients/rummy.js';
import { SEATS } from './game.js';
import { cpu, memoryKiB, start } from './server.js';

const TIME_LIMIT_MS = 90_000;
const MODES = ['cpu', 'burst', 'mem'];

/** @type {Record<string, { client: import('./clients/common.js').Client, command: () => string[] }>} */
const TARGETS = {
  bgio: { client: bgio, command: () => node('servers/bgio.js') },
  'colyseus-messages': { client: colyseus('messages'), command: () => node('servers/colyseus.js') },
  'colyseus-state': { client: colyseus('state'), command: () => node('servers/colyseus.js') },
  relay: { client: relay, command: () => [buildLoadGenerator(), 'relay'] },
  rummy: { client: rummy, command: rummyCommand },
};

/** @param {string} file */
function node(file) {
  return [process.execPath, fileURLToPath(new URL(file, import.meta.url))];
}

/** Gives its path. */
function buildLoadGenerator() {
  const args = ['bench', '--package', 'rummy-bench', '--no-run', '--message-format', 'json'];
  const lines = execFileSync('cargo', args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).executable)
    .find(Boolean);
}

function rummyCommand() {
  const { RUMMY_BIN, DATABASE_URL } = process.env;
  if (!RUMMY_BIN || !DATABASE_URL)
    return refuse('Set RUMMY_BIN, and DATABASE_URL to a database for test data');
  return [RUMMY_BIN, 'serve', '--no-rate-limits'];
}

/** @param {string} advice @returns {never} */
function refuse(advice) {
  console.error(advice);
  process.exit(2);
}

/** @param {number} figure */
const round = (figure) => Number(figure.toFixed(2));

const [target, mode = 'cpu'] = process.argv.slice(2);
if (!Object.hasOwn(TARGETS, target) || !MODES.includes(mode)) {
  refuse(`Usage: node bench.js ${Object.keys(TARGETS).join('|')} [${MODES.join('|')}]`);
}
const server = await start(TARGETS[target].command());
const postgres = target === 'rummy' ? process.env.POSTGRES_PID : undefined;
setTimeout(() => {
  throw new Error('the run took too long');
}, TIME_LIMIT_MS);

let viewBytes = 0;

/** @param {number} index */
async function seatTable(index) {
  let [moves, viewsDue] = [0, 0];
  let onAllViews = () => {};
  const table = await TARGETS[target].client(server.port, index, (frame) => {
    viewBytes += frame.length;
    if (viewsDue > 0 && --viewsDue === 0) onAllViews();
  });
  return {
    /** Resolves when all four seats have their view. @returns {Promise<void>} */
    move: () =>
      new Promise((resolve) => {
        [viewsDue, onAllViews] = [SEATS.length, resolve];
        table.send(moves++);
      }),
    check: () => table.check(moves),
  };
}

/**
 * Makes `each` moves at every table, or as many as fit in `limitMs`.
 * @param {{ each: number, rate?: number, limitMs?: number }} plan `rate` is moves a second in all, or flat out.
 */
async function play({ each, rate, limitMs = 8000 }) {
  const [cpuBefore, bytesBefore, started] = [cpu(server.pid, postgres), viewBytes, performance.now()];
  /** @type {number[]} */
  const times = [];
  const playing = tables.map(async (table, index) => {
    for (let made = 0; made < each && performance.now() - started < limitMs; made++) {
      if (rate)
        await sleep(
          Math.max(0, started + ((made * tables.length + index) * 1000) / rate - performance.now()),
        );
      const sent = performance.now();
      await table.move();
      times.push(performance.now() - sent);
    }
  });
  await Promise.all(playing);
  const [cpuAfter, moves] = [cpu(server.pid, postgres), times.length];
  const [user, system] = [cpuAfter.user - cpuBefore.user, cpuAfter.system - cpuBefore.system];
  times.sort((a, b) => a - b);
  return {
    moves,
    perSec: Math.round((moves * 1000) / (performance.now() - started)),
    us: round((user + system) / moves),
    sysUs: round(system / moves),
    p50: round(times[Math.floor(moves * 0.5)]),
    p99: round(times[Math.floor(moves * 0.99)]),
    frameBytes: Math.round((viewBytes - bytesBefore) / moves / SEATS.length),
  };
}

await sleep(500);
const emptyKiB = memoryKiB(server.pid);
/** @type {Awaited<ReturnType<typeof seatTable>>[]} */
const tables = [];
while (tables.length < (mode === 'mem' ? 2000 : 250)) tables.push(await seatTable(tables.length));
const sockets = tables.length * SEATS.length;
const kiBPerSocket = () => round((memoryKiB(server.pid) - emptyKiB) / sockets);
await sleep(500);

/** @type {Record<string, unknown>} */
const report = { target, mode, sockets, baseMiB: round(emptyKiB / 1024), connectedKiB: kiBPerSocket() };
if (mode === 'mem') {
  await play({ each: 8 });
} else {
  // To warm up.
  await play({ each: 40 });
  if (mode === 'cpu') report.paced = await play({ each: 12, rate: 500 });
  report.burst = await play({ each: target === 'relay' ? 200 : 120, limitMs: 5000 });
}
tables[0].check();
console.log(JSON.stringify({ ...report, playedKiB: kiBPerSocket(), load: loadavg()[0] }));
process.exit(0);
