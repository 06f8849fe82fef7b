import { expect, test } from 'vitest';
import { newEntropy } from './entropy';
import { noteOf } from './notes.svelte';
import { DealWatch } from './watch.svelte';
import { verdictOnAgreement } from './witness';

test.each([
  ['keeps the entropy sent', (sent) => sent, 'checked'],
  ['puts its own in its place', () => 'bad0', 'unseeded'],
  ['drops it', () => '', 'unseeded'],
])('after a rematch, a server that %s', (name, echo, verdict) => {
  const watch = new DealWatch();
  const show = (commitment, entropy, game_id = null) =>
    watch.see({
      type: 'table',
      code: name,
      game_id,
      commitment,
      you: 0,
      seats: [{ entropy }, { entropy: '' }],
    });
  const [first, rematch] = [`first ${name}`, `rematch ${name}`];

  const honest = newEntropy(first);
  show(first, honest);
  show(first, honest, first);
  show(rematch, '');
  const shown = echo(newEntropy(rematch));
  show(rematch, shown);
  show(rematch, shown, rematch);

  expect([first, rematch].map((game) => verdictOnAgreement(noteOf(game)))).toEqual(['checked', verdict]);
});
