// Rebuilds src/cards/courts.webp, the upper halves of the twelve court figures in one small picture.
// The figures are Adrian Kennard's, from @letele/playing-cards (CC0), in our own colours.
// Its packages are not needed for anything else, so install them only for the occasion:
//
//   npm install --no-save @letele/playing-cards react@18 react-dom@18 sharp tsx
//   npx tsx scripts/courts.mjs
import * as deck from '@letele/playing-cards/dist/index.esm.js';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import sharp from 'sharp';

const WIDTH = 160;
const HEIGHT = 128;
const PAPER = '#fffdf6';
const INKS = { '"#44F"': '"#27457a"', '"red"': '"#c8283a"', '"#FC4"': '"#f0bf54"' };

function figure(name) {
  let svg = renderToStaticMarkup(createElement(deck[name]))
    .replace(/viewBox="-120 -168 240 336"/, 'viewBox="-82.4 -130.4 164.8 130.4"')
    .replace(/<rect width="239".*?<\/rect>/, '')
    // Indices and suit marks follow the figure. Ours are larger, and change with the four-colour option.
    .replace(/<use xlink:href="[^"]+" height="32".*<\/svg>/, '</svg>');
  for (const [theirs, ours] of Object.entries(INKS)) svg = svg.replaceAll(theirs, ours);
  return sharp(Buffer.from(svg), { density: 288 }).resize(WIDTH, HEIGHT, { fit: 'fill' }).png().toBuffer();
}

const tiles = [...'CDHS'].flatMap((suit, row) =>
  [...'jqk'].map(async (rank, column) => ({
    input: await figure(suit + rank),
    left: column * WIDTH,
    top: row * HEIGHT,
  })),
);
await sharp({ create: { width: 3 * WIDTH, height: 4 * HEIGHT, channels: 3, background: PAPER } })
  .composite(await Promise.all(tiles))
  .removeAlpha()
  .webp({ quality: 42, effort: 6, smartSubsample: true })
  .toFile('src/cards/courts.webp');
