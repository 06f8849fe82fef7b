// boardgame.io, with its store in memory, a view for each player, and no undo.
import { createRequire } from 'node:module';
import * as game from '../game.js';

// It has no ES module that Node can import.
const load = createRequire(import.meta.url);
const { Server } = load('boardgame.io/server');
const { INVALID_MOVE } = load('boardgame.io/core');

/** @type {import('boardgame.io').Game<game.Game>} */
const rummy = {
  name: 'rummy',
  disableUndo: true,
  setup: game.setup,
  playerView: ({ G, playerID }) => game.view(G, Number(playerID)),
  moves: {
    draw({ G, playerID }) {
      if (!game.draw(G, Number(playerID))) return INVALID_MOVE;
    },
    discard({ G, playerID, events }, index) {
      if (!game.discard(G, Number(playerID), index)) return INVALID_MOVE;
      events.endTurn();
    },
  },
};

// A bare number would bind every interface. `port` goes straight to listen(), so an object sets the host.
await Server({ games: [rummy], origins: [] }).run({
  port: { port: Number(process.env.PORT), host: '127.0.0.1' },
});
console.log('ready');
