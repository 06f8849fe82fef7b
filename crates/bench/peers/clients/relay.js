import { once } from 'node:events';
import { SEATS, isDiscard, seatOf } from '../game.js';
import { dial } from './common.js';

/** @type {import('./common.js').Client} */
export async function relay(port, table, onView) {
  const sockets = SEATS.map(() => dial(port, `/${table}`, onView));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  return {
    send: (move) =>
      sockets[seatOf(move)].send(`{"type":"${isDiscard(move) ? 'discard' : 'draw'}","seq":${move}}`),
    // Its frames say nothing.
    check() {},
  };
}
