import { expect, test } from 'vitest';
import { fan, dropPointAt } from './fan';

function hand(...sizes) {
  let id = 0;
  return sizes.map((size) => Array.from({ length: size }, () => ({ id: id++, card: 'As' })));
}

const BOXES = [
  [344, 150],
  [624, 80],
  [744, 220],
  [1200, 170],
];

test.each(BOXES)(
  'in %i by %i, every card of any hand is inside, legible and large enough to tap',
  (width, height) => {
    for (let cards = 1; cards <= 45; cards++) {
      for (const size of [1, 3, 4, cards]) {
        const sizes = Array.from({ length: Math.ceil(cards / size) }, (_, at) =>
          Math.min(size, cards - at * size),
        );
        const laid = fan(hand(...sizes), width, height);
        expect(laid.boxes).toHaveLength(cards);
        const faulty = laid.boxes.filter(
          (box) =>
            box.x < -0.01 ||
            box.x + laid.cardWidth > width + 0.01 ||
            box.y - laid.lift < -0.01 ||
            box.y + laid.cardWidth * 1.4 > laid.height + 0.01 ||
            box.shownWidth < Math.max(24, laid.cardWidth * 0.39) ||
            box.shownHeight < laid.cardWidth * 0.74,
        );
        expect(faulty).toEqual([]);
      }
    }
  },
);

test('a hand of 27 needs no more of a small phone than a hand of 13', () => {
  expect(fan(hand(7, 6, 6, 5, 3), 344, 150).height).toBe(150);
});

test('a drop joins a group on its cards, and starts a new one past its end', () => {
  const laid = fan(hand(2, 2), 1200, 170);
  const { x, y } = laid.boxes[1];
  expect(dropPointAt(laid, x + 5, y + 20)).toEqual({ id: 1, side: 'before', apart: false });
  expect(dropPointAt(laid, x + laid.cardWidth / 2, y + 20)).toEqual({ id: 1, side: 'after', apart: false });
  expect(dropPointAt(laid, 1190, y + 20)).toEqual({ id: 3, side: 'after', apart: true });
});
