import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TableSocket } from './socket';

let socket;
let dropped;
let line;

beforeEach(() => {
  vi.useFakeTimers();
  socket = { readyState: 1, sent: [], close: () => (socket.readyState = 3) };
  socket.send = (frame) => socket.sent.push(JSON.parse(frame));
  socket.say = (message) => socket.onmessage({ data: JSON.stringify(message) });
  vi.stubGlobal(
    'WebSocket',
    Object.assign(
      function () {
        return socket;
      },
      { OPEN: 1 },
    ),
  );
  dropped = vi.fn();
  line = new TableSocket('ws://table', { received() {}, dropped });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a socket that never speaks is given up', () => {
  vi.advanceTimersByTime(8000);
  expect(dropped.mock.calls).toEqual([[false]]);
});

test('a quiet line is pinged, and lives as long as it answers', () => {
  socket.say({ type: 'table' });
  for (let beat = 0; beat < 5; beat++) {
    vi.advanceTimersByTime(10_000);
    socket.say({ type: 'ack', id: socket.sent[beat].id });
  }
  expect(dropped).not.toHaveBeenCalled();
  vi.advanceTimersByTime(18_000);
  expect(dropped.mock.calls).toEqual([[true]]);
});

test('a line that died while the phone slept is found out quickly, and its commands are answered', async () => {
  socket.say({ type: 'table' });
  const answer = line.send({ type: 'hint' });
  line.probe();
  vi.advanceTimersByTime(2500);
  expect(dropped).toHaveBeenCalledOnce();
  expect(await answer).toMatchObject({ type: 'refused', code: 'offline' });
  expect(await line.send({ type: 'ping' })).toMatchObject({ code: 'offline' });
});
