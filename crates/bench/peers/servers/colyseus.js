// Colyseus. The room "messages" sends each seat its whole view, and the room "state" sends filtered deltas.
import { Room, Server } from '@colyseus/core';
import { StateView, schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import * as game from '../game.js';

/** @typedef {import('@colyseus/core').Client<number>} Client Its user data is its seat. */

/** @param {Client} client */
const seatOf = (client) => Number(client.userData);

class Messages extends Room {
  game = game.setup();

  onCreate() {
    this.maxClients = game.SEATS.length;
    // Views go out after each move, so a room needs no timer.
    this.patchRate = 0;
    this.onMessage('draw', (client) => {
      if (game.draw(this.game, seatOf(client))) this.moved(client);
    });
    this.onMessage('discard', (client, index) => {
      if (game.discard(this.game, seatOf(client), index)) this.moved(client, index);
    });
  }

  /** @param {Client} client @param {{ seat: number }} options */
  onJoin(client, { seat }) {
    client.userData = seat;
  }

  /** @type {(mover: Client, discarded?: number) => void} */
  moved = () => {
    for (const client of this.clients) client.send('view', game.view(this.game, seatOf(client)));
  };
}

const Card = schema({ id: 'uint8', rank: 'uint8', suit: 'string' });
const Player = schema({ name: 'string', cards: 'uint8', hand: { array: Card, view: true } });
const Table = schema({ seq: 'uint32', turn: 'uint8', stock: 'uint8', pile: [Card], players: [Player] });

/** @param {game.Card | undefined} card */
const synced = (card) => Object.assign(new Card(), card);

class State extends Messages {
  onCreate() {
    super.onCreate();
    const { hands, pile, stock } = this.game;
    const players = hands.map((hand, seat) =>
      Object.assign(new Player(), { name: `player-${seat}`, cards: hand.length, hand: hand.map(synced) }),
    );
    this.state = Object.assign(new Table(), {
      seq: 0,
      turn: 0,
      stock: stock.length,
      pile: pile.map(synced),
      players,
    });
  }

  /** @param {Client} client @param {{ seat: number }} options */
  onJoin(client, options) {
    super.onJoin(client, options);
    client.view = new StateView();
    client.view.add(this.state.players[options.seat]);
  }

  /** @type {Messages['moved']} */
  moved = (mover, discarded) => {
    const { hands, pile, stock, seq } = this.game;
    const player = this.state.players[seatOf(mover)];
    if (discarded === undefined) {
      const drawn = synced(hands[seatOf(mover)].at(-1));
      player.hand.push(drawn);
      mover.view?.add(drawn);
    } else {
      player.hand.splice(discarded, 1);
      this.state.pile.shift();
      this.state.pile.push(synced(pile.at(-1)));
    }
    player.cards = player.hand.length;
    this.state.assign({ seq, turn: game.seatOf(seq), stock: stock.length });
    this.broadcastPatch();
  };
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('messages', Messages);
server.define('state', State);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('ready');
