import assert from 'node:assert';
import { once } from 'node:events';
import { pack, unpack } from '@colyseus/msgpackr';
import { Reflection } from '@colyseus/schema';
import { HAND_SIZE, SEATS, isDiscard, seatOf } from '../game.js';
import { checkView, dial } from './common.js';

// The first byte of a frame.
const [JOIN_ROOM, ROOM_DATA, ROOM_STATE] = [10, 13, 14];
/** That byte, and the name "view". */
const VIEW_HEADER_BYTES = 6;

/** @param {unknown[]} parts */
const message = (...parts) =>
  Buffer.concat([Buffer.of(ROOM_DATA), ...parts.map((part) => Buffer.from(pack(part)))]);

/** A JOIN_ROOM frame holds a token and a serialiser's name, each after its length, and then the schema. @param {Buffer} frame */
function decoderFrom(frame) {
  const name = 2 + frame[1];
  return Reflection.decode(frame, { offset: name + 1 + frame[name] });
}

/** @param {'messages' | 'state'} kind @returns {import('./common.js').Client} */
export const colyseus = (kind) => async (port, table, onView) => {
  /** @type {import('ws').WebSocket[]} */
  const sockets = [];
  /** @type {Buffer[]} */
  const newest = [];
  /** @type {import('@colyseus/schema').Decoder[]} */
  const decoders = [];
  let door = `create/${kind}`;
  for (const seat of SEATS) {
    const answer = await fetch(`http://127.0.0.1:${port}/matchmake/${door}`, {
      method: 'POST',
      body: JSON.stringify({ seat }),
    });
    const { room, sessionId } = await answer.json();
    door = `joinById/${room.roomId}`;
    const socket = dial(port, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`, (frame) => {
      if (frame[0] === JOIN_ROOM) {
        if (table === 0 && kind === 'state') decoders[seat] = decoderFrom(frame);
        socket.send(Buffer.of(JOIN_ROOM));
        // A room with no state answers nothing to that.
        if (kind === 'messages') socket.once('pong', () => socket.emit('joined')).ping();
        return;
      }
      if (table === 0) {
        newest[seat] = frame;
        decoders[seat]?.decode(frame, { offset: 1 });
      }
      if (frame[0] === ROOM_STATE) socket.emit('joined');
      else onView(frame);
    });
    sockets.push(socket);
    await once(socket, 'joined');
  }
  return {
    send: (move) =>
      sockets[seatOf(move)].send(isDiscard(move) ? message('discard', move % HAND_SIZE) : message('draw')),
    check(moves) {
      for (const seat of SEATS) {
        if (kind === 'messages') {
          checkView(unpack(newest[seat].subarray(VIEW_HEADER_BYTES)), moves, seat);
          continue;
        }
        const { seq, players } = decoders[seat].state;
        checkView({ seq, hand: players[seat].hand }, moves, seat);
        assert(
          SEATS.every((other) => other === seat || !players[other].hand?.length),
          'a seat saw another hand',
        );
      }
    },
  };
};
