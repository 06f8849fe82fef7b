// Each client speaks its server's wire format and decodes as little as it can, so that the driver stays cheap.
import assert from 'node:assert';
import WebSocket from 'ws';
import { HAND_SIZE, isDiscard, seatOf } from '../game.js';

/**
 * @typedef {object} Table
 * @property {(move: number) => void} send Sends the move of this number from the seat whose turn it is.
 * @property {(moves: number) => void} check Throws unless table 0 has seen this many moves.
 */

/** @typedef {(port: number, table: number, onView: (frame: Buffer) => void) => Promise<Table>} Client */

/**
 * @param {number} port
 * @param {string} path
 * @param {(frame: Buffer) => void} onFrame
 * @param {Record<string, string>} [headers]
 */
export function dial(port, path, onFrame, headers) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false, headers });
  return socket.on('message', onFrame);
}

/** @param {{ seq: number, hand: unknown[] }} view @param {number} moves @param {number} seat */
export function checkView(view, moves, seat) {
  assert.equal(view.seq, moves);
  assert.equal(view.hand.length, isDiscard(moves) && seatOf(moves) === seat ? HAND_SIZE + 1 : HAND_SIZE);
}
