import assert from 'node:assert';
import { once } from 'node:events';
import { HAND_SIZE, SEATS, isDiscard, seatOf } from '../game.js';
import { dial } from './common.js';

/** @param {number} port @param {string} path @param {object} body @param {Record<string, string>} [headers] */
async function post(port, path, body, headers) {
  const answer = await fetch(`http://127.0.0.1:${port}/api/v1/${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });
  return answer.json();
}

/** @type {import('./common.js').Client} */
export async function rummy(port, _table, onView) {
  /** @type {import('ws').WebSocket[]} */
  const sockets = [];
  /** @type {Buffer[]} */
  const newest = [];
  let code;
  for (const seat of SEATS) {
    const { token } = await post(port, 'players', { name: `player-${seat}` });
    const headers = { authorization: `Bearer ${token}` };
    code ??= (await post(port, 'tables', { rules: { game: 'twelve_step' }, seats: SEATS.length }, headers))
      .code;
    /** @param {Buffer} frame */
    const onFrame = (frame) => {
      if (frame.includes('"view"')) {
        const isDeal = !newest[seat];
        newest[seat] = frame;
        if (isDeal) socket.emit('dealt');
        else onView(frame);
        return;
      }
      if (frame.includes('"refused"')) assert.fail(frame.toString());
      if (frame.includes('"ack"')) socket.emit('ack');
    };
    const socket = dial(port, `/api/v1/tables/${code}/ws`, onFrame, headers);
    sockets.push(socket);
    await once(socket, 'open');
    socket.send('{"id":"sit","type":"sit"}');
    await once(socket, 'ack');
  }
  sockets[0].send('{"id":"start","type":"start"}');
  await Promise.all(sockets.map((socket) => once(socket, 'dealt')));

  /** @param {number} seat */
  const gameOf = (seat) => JSON.parse(newest[seat].toString());
  const leader = gameOf(0).view.turn;
  return {
    send(move) {
      const seat = (leader + seatOf(move)) % SEATS.length;
      const { id, step, view } = gameOf(seat);
      const action = isDiscard(move)
        ? { type: 'discard', card: view.hand[move % HAND_SIZE] }
        : { type: 'draw', from: 'stock' };
      sockets[seat].send(JSON.stringify({ id: `${move}`, type: 'play', game: id, step, action }));
    },
    check: (moves) => assert(SEATS.every((seat) => gameOf(seat).step > moves)),
  };
}
