import { once } from 'node:events';
import { HAND_SIZE, SEATS, isDiscard, seatOf } from '../game.js';
import { checkView, dial } from './common.js';

// Socket.IO's packets.
const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40/rummy,', '42/rummy,'];

/** @param {import('ws').WebSocket} socket @param {unknown[]} event */
const emit = (socket, ...event) => socket.send(EVENT + JSON.stringify(event));

/** @type {import('./common.js').Client} */
export async function bgio(port, table, onView) {
  const match = `t${table}`;
  /** @type {import('ws').WebSocket[]} */
  const sockets = [];
  /** @type {Buffer[]} */
  const newest = [];
  for (const seat of SEATS) {
    const socket = dial(port, '/socket.io/?EIO=4&transport=websocket', (frame) => {
      const head = frame.toString('latin1', 0, 18);
      if (head.startsWith(`${EVENT}["update"`)) {
        if (table === 0) newest[seat] = frame;
        onView(frame);
      } else if (head === PING) socket.send(PONG);
      else if (head.startsWith(OPEN)) socket.send(CONNECT);
      else if (head.startsWith(CONNECT)) emit(socket, 'sync', match, `${seat}`, null, SEATS.length);
      else if (head.startsWith(`${EVENT}["sync"`)) socket.emit('synced');
    });
    sockets.push(socket);
    await once(socket, 'synced');
  }
  return {
    send(move) {
      const playerID = `${seatOf(move)}`;
      const action = isDiscard(move)
        ? { type: 'discard', args: [move % HAND_SIZE] }
        : { type: 'draw', args: [] };
      emit(
        sockets[seatOf(move)],
        'update',
        { type: 'MAKE_MOVE', payload: { ...action, playerID } },
        move,
        match,
        playerID,
      );
    },
    check(moves) {
      for (const seat of SEATS)
        checkView(JSON.parse(newest[seat].toString('utf8', EVENT.length))[2].G, moves, seat);
    },
  };
}
