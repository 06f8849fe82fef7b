// Layouts and questions that depend on particular cards, with the server's side written down.
import { button, handOf, placeOn } from './support/gestures';
import { Player, STILL } from './support/player';
import { feed, FULLEST, meld, scene } from './support/scenes';
import { api, DESKTOP, expect, expectAccessible, PHONE, test } from './support/test';

const NO_ADVICE = { slots: [], lacking: 0, proposal: [], groups: [], fits: [], wilds: [] };
const NO_CHOICES = { readings: [], plays: [], no_meld: { code: 'mixed_ranks' }, misfits: [] };

/** Opens a real table whose socket shows `first`. `choices` are by the selected cards, sorted. */
async function stage(page, first, { rules = {}, advice, choices = {}, hint, table } = {}) {
  const player = await Player.open(page, 'Ann');
  const made = await api(page, 'POST', 'tables', { rules: { game: 'twelve_step', ...rules } });
  const info = await api(page, 'GET', `tables/${made.code}`);
  const { version } = JSON.parse(await page.locator('#boot').textContent());
  const answer = ({ type, cards }) => ({
    advice: type === 'advice' ? { ...NO_ADVICE, ...advice } : undefined,
    choices: type === 'choices' ? { ...NO_CHOICES, ...choices[cards.join(' ')] } : undefined,
    hint: type === 'hint' ? hint : undefined,
  });
  // No record backs a scene, so its deal cannot be checked.
  await page.route('**/record', (route) => route.abort());
  const server = await feed(page, { ...info, version }, first, { answer, table });
  await page.goto(`t/${made.code}`);
  await expect(player.status).toBeVisible();
  const actions = () => server.commands.flatMap(({ action }) => action ?? []);
  const card = (name) => handOf(page).locator(`[data-card="${name}"]`);
  return { ...server, player, actions, card };
}

/** Runs in the page: whatever is off the screen, covered, cut off or too small to read. */
function faults() {
  const found = [];
  const onTop = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const inside = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  for (const control of document.querySelectorAll(
    'header button, .middle .spot, .middle .button, section .button, #prompt',
  )) {
    const box = control.getBoundingClientRect();
    if (
      !inside(box, screen) ||
      ![box.top + 2, box.bottom - 2].every((y) => onTop(control, box.x + box.width / 2, y))
    )
      found.push(`hidden: ${control.textContent}`);
  }
  for (const card of document.querySelectorAll('[data-card]')) {
    if (card.closest('[data-seat]')) card.scrollIntoView({ block: 'center' });
    for (const mark of [...card.querySelectorAll('.face > path')].slice(
      0,
      card.dataset.card === 'JK' ? 1 : 2,
    )) {
      const box = mark.getBoundingClientRect();
      const corners = [box.left + 1, box.right - 1].flatMap((x) =>
        [box.top + 1, box.bottom - 1].map((y) => [x, y]),
      );
      if (box.height < 9) found.push(`too small: ${card.dataset.card}`);
      if (!corners.every(([x, y]) => onTop(card, x, y))) found.push(`covered: ${card.dataset.card}`);
    }
  }
  for (const seat of document.querySelectorAll('[data-seat]')) {
    const parts = [...seat.querySelectorAll('h2 bdi, .words p, .count, .spot')];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    for (const [nth, box] of boxes.entries()) {
      const meets = (other) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) > 2 &&
        Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 3;
      if (!inside(box, seat.getBoundingClientRect()) || boxes.slice(0, nth).some(meets))
        found.push(`overlaps: ${parts[nth].textContent}`);
    }
  }
  for (const box of document.querySelectorAll('html, header, .seats, .middle, section .button')) {
    if (box.scrollWidth > box.clientWidth + 1) found.push(`too wide: ${box.className || box.tagName}`);
  }
  return found;
}

const SIZES = { phone: [360, 640], 'sideways phone': [640, 360], tablet: [768, 1024], desktop: [1280, 800] };
const HUGE_HAND = 'As 3s 4s 4s 7s 9s Js Ks 3h 5h 6h 8h Th Qh Ah 4c 5c 7c 9c Tc Kc 3d 6d 8d Jd 2d JK';

for (const [size, [width, height]] of Object.entries(SIZES)) {
  test(`the fullest table and the fullest hand fit a ${size}, in German`, async ({ device }) => {
    const page = await device({ viewport: { width, height }, locale: 'de', ...STILL });
    const contracts = [{ sets: [3, 3, 3], runs: [4, 4], hand_size: 13 }];
    const { show, player } = await stage(page, FULLEST);
    await expect(player.status).toContainText('Du bist dran.');
    await expect(page.locator('[data-seat] [data-card]')).toHaveCount(
      FULLEST.view.melds.flatMap(({ cards }) => cards).length,
    );
    expect(await page.evaluate(faults)).toEqual([]);
    if (height > width * 1.3 && width < 400) await expectAccessible(page);
    if (Math.min(width, height) > 700)
      await expect(page.locator('[data-seat]').first()).toBeInViewport({ ratio: 1 });

    const buying = scene(
      HUGE_HAND,
      FULLEST.names.slice(0, 4).map((name) => [name, 1, 27]),
    );
    show(buying, { rules: { game: 'twelve_step', twos: 'wild', buying: 'unlimited', contracts } });
    await expect(player.cards).toHaveCount(27);
    expect(await page.evaluate(faults)).toEqual([]);
  });
}

test('large cards and four colours fit a phone too', async ({ device }) => {
  const page = await device({ ...PHONE, ...STILL });
  const { card } = await stage(page, FULLEST);
  const colours = () =>
    Promise.all(
      ['As', 'Kh', '7c', '5d'].map((name) =>
        card(name)
          .locator('.face')
          .evaluate((face) => getComputedStyle(face).color),
      ),
    );
  const melded = page.locator('[data-seat] [data-card]').first();
  const before = await melded.boundingBox();
  expect(new Set(await colours()).size).toBe(2);

  for (const name of ['Menu', 'Settings']) await button(page, name).tap();
  for (const name of [/Large cards/, /colour for each suit/]) await page.getByRole('switch', { name }).tap();
  for (let open = 2; open; open--) await button(page, 'Close').last().tap();
  expect(new Set(await colours()).size).toBe(4);
  expect((await melded.boundingBox()).height).toBeGreaterThan(before.height * 1.2);
  expect(await page.evaluate(faults)).toEqual([]);
});

const DOWN = scene('JK 7h 4c Kd 9s', [
  ['Ann', 1, 5, 'set 5s 5h 5d', 'set 8s 8h 8d'],
  ['Ben', 2, 4, 'set 4s 4d 4h', 'run 6h JK 8h 9h'],
]);

test('a wild that fits either end of a run is asked about, and so is a swap that replays one', async ({
  device,
}) => {
  const page = await device({ ...PHONE, ...STILL });
  const layOff = (end, outcome) => ({
    target: 3,
    actions: [{ type: 'lay_off', meld: 3, cards: ['JK'], end }],
    outcome: [meld(1, outcome)],
  });
  const swap = { type: 'swap', meld: 3, card: '7h', then: { type: 'lay_off', meld: 0, cards: ['JK'] } };
  const choices = {
    JK: {
      plays: [layOff('low', 'run JK 6h JK 8h 9h'), layOff('high', 'run 6h JK 8h 9h JK')],
      misfits: [{ code: 'too_many_wilds', max: 1 }],
    },
    '7h': {
      plays: [
        { target: 3, actions: [swap], outcome: [meld(1, 'run 6h 7h 8h 9h'), meld(0, 'set 5s 5h 5d JK')] },
      ],
    },
  };
  const { card, actions, player } = await stage(page, DOWN, { choices });
  await expect(placeOn(page, 'meld-3')).toHaveAccessibleName(/six of hearts, joker as seven of hearts/);

  await card('JK').tap();
  await expect(page.getByRole('button', { name: /^Play here/ })).toHaveCount(1);
  await placeOn(page, 'meld-0').tap();
  await expect(player.status).toContainText('This meld may hold only 1 wild.');
  await placeOn(page, 'meld-3').tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: /high end of Ben’s run.*joker as ten of hearts/ }).tap();

  for (const name of ['JK', '7h']) await card(name).tap();
  await placeOn(page, 'meld-3').tap();
  await page.getByRole('button', { name: /Swap 7♥.* and add that to Ann’s meld/ }).tap();
  await expect.poll(actions).toEqual([{ type: 'lay_off', meld: 3, cards: ['JK'], end: 'high' }, swap]);
});

test('a discard asks again for a wild or a card that fits, and a disabled button says why', async ({
  device,
}) => {
  const page = await device({ ...PHONE, ...STILL });
  const { card, actions, player } = await stage(page, DOWN, {
    advice: { fits: [{ card: '4c', melds: [2] }] },
  });
  const buttons = page.locator('section .button');
  const boxes = () =>
    buttons.evaluateAll((all) =>
      all.map((one) => [one.offsetLeft, one.offsetWidth, one.offsetParent.offsetTop]),
    );
  const atFirst = await boxes();
  await button(page, 'Discard').tap({ force: true });
  await expect(player.status).toContainText('Select exactly one card to discard.');

  for (const [name, doubt] of [
    ['JK', 'is wild'],
    ['4c', 'fits a meld'],
  ]) {
    await card(name).tap();
    await button(page, 'Discard').tap();
    await expect(player.dialog).toContainText(doubt);
    if (name === 'JK') await expectAccessible(page);
    await button(page, 'Keep it').tap();
    await card(name).tap();
  }
  await card('Kd').tap();
  await button(page, 'Discard').tap();
  await expect.poll(actions).toEqual([{ type: 'discard', card: 'Kd' }]);
  expect(await boxes()).toEqual(atFirst);
});

test('one tap proposes the contract, and the proposal can be changed', async ({ device }) => {
  const page = await device({ ...DESKTOP, ...STILL });
  const [fives, nines, wildNines] = ['set 5s 5h 5d', 'set 9s 9h 9d', 'set 9s 9h JK'].map((text) =>
    meld(0, text),
  );
  const choices = { '9h 9s JK': { readings: [{ meld: wildNines, slots: [0, 1] }] } };
  const first = scene('5s 5h 5d 9s 9h 9d JK Kc', [
    ['Ann', 1, 8],
    ['Ben', 1, 13],
  ]);
  const { card, actions, player } = await stage(page, first, {
    advice: { proposal: [fives, nines] },
    choices,
  });

  await expect(player.status).toContainText('You can go down!');
  await button(page, 'Lay down').click();
  expect(await player.order()).toEqual(['Kc', 'JK']);
  await expectAccessible(page);
  await placeOn(page, 'slot-1').click();
  for (const name of ['9d', 'JK']) await card(name).click();
  await placeOn(page, 'slot-1').click();
  await expect.poll(() => player.order()).toEqual(['9d', 'Kc']);
  await button(page, 'Lay down').click();
  const melds = [fives, wildNines].map(({ kind, cards }) => ({ kind, cards }));
  await expect.poll(actions).toEqual([{ type: 'meld', melds }]);
});

test('a hint shows its card and its reason, and one more tap plays it', async ({ device }) => {
  const page = await device({ ...PHONE, ...STILL });
  const hint = {
    action: { type: 'discard', card: '9s' },
    reason: { kind: 'keep_outs', card: '9s', outs: 11 },
  };
  const { card, actions, player } = await stage(page, DOWN, { hint });
  await button(page, 'Hint').tap();
  await expect(player.status).toContainText(/Discard the 9♠.?: 11 unseen cards would help what you keep\./);
  await expect(card('9s')).toHaveAccessibleName('nine of spades, suggested');
  await button(page, 'Discard').tap();
  await expect.poll(actions).toEqual([hint.action]);
});

test('the hand is sorted, grouped and moved without dragging, and keeps the focus', async ({ device }) => {
  const page = await device({ ...DESKTOP, ...STILL });
  const advice = {
    groups: [
      ['Kd', 'JK'],
      ['9s', '7h', '4c'],
    ],
  };
  const { card, player, show } = await stage(page, DOWN, { advice });
  for (const [by, order] of [
    ['By melds', 'Kd JK 9s 7h 4c'],
    ['By suit', '9s 7h 4c Kd JK'],
    ['By rank', '4c 7h 9s Kd JK'],
  ]) {
    for (const name of ['Sort', by]) await button(page, name).click();
    await expect.poll(() => player.order()).toEqual(order.split(' '));
  }
  for (const name of ['4c', 'Kd']) await card(name).click();
  for (const name of ['Sort', 'Group selected cards']) await button(page, name).click();
  expect(await player.order()).toEqual(['4c', 'Kd', '7h', '9s', 'JK']);
  await expectAccessible(page);

  await card('7h').press('Shift+ArrowRight');
  expect(await player.order()).toEqual(['4c', 'Kd', '9s', '7h', 'JK']);
  await expect(card('7h')).toBeFocused();
  show({ ...DOWN, view: { ...DOWN.view, hand: ['4c', 'Kd', '9s', 'JK'] } });
  await expect(card('JK')).toBeFocused();
});

test('moves fly and are announced; with reduced motion they are only announced', async ({ device }) => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await device({ ...DESKTOP, reducedMotion });
    const { show } = await stage(page, DOWN);
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.animated = new Set();
      Element.prototype.animate = function (frames, timing) {
        Object.keys(frames).forEach((property) => window.animated.add(property));
        return animate.call(this, frames, timing);
      };
    });
    show({ ...DOWN, events: [{ type: 'discarded', seat: 1, card: 'Qc' }] });
    await expect(page.getByRole('log')).toHaveText('Ben discarded queen of clubs.');
    const expected = reducedMotion === 'reduce' ? [] : ['opacity', 'transform'];
    await expect.poll(() => page.evaluate(() => [...window.animated].sort())).toEqual(expected);
  }
});

test('an offer, a result, its review and the menu’s pages are accessible', async ({ device }) => {
  const page = await device({ ...PHONE, ...STILL });
  const offer = scene(
    HUGE_HAND,
    [
      ['Ann', 1, 27],
      ['Ben', 1, 13],
      ['Cho', 1, 13],
    ],
    { phase: 'buy', turn: 1 },
  );
  const { show, send, player } = await stage(
    page,
    { ...offer, recent: [{ type: 'offered', seat: 1, card: 'Qc' }] },
    { rules: { buying: { limit: 3 } } },
  );
  send({ type: 'clock', clock: { left_ms: 60_000, total_ms: 60_000 } });
  await expect(page.getByRole('timer')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(faults)).toEqual([]);

  for (const name of [/^Last turns/, 'Menu', 'Who is here', 'Playing by keyboard']) {
    await page.getByRole('button', { name }).tap();
    await expectAccessible(page);
    if (name !== 'Menu') await button(page, 'Close').last().tap();
  }
  await button(page, 'Close').tap();

  const better = { action: { type: 'draw', from: 'discard' }, reason: { kind: 'wild_card', card: '2d' } };
  const moment = {
    step: 17,
    turn: 3,
    hand: ['4c', 'Kd'],
    played: { type: 'draw', from: 'stock' },
    better,
    cost: 11.6,
  };
  const luck = { deal_percentile: 40, draws: 5, helpful_draws: 2, expected_helpful_draws: 1.25 };
  await page.route('**/review', (route) =>
    route.fulfill({ json: { moments: [moment], luck: [luck, luck, luck] } }),
  );
  const result = { out: 1, points: [200, 0, 25], left: [offer.view.hand, [], ['As', '4c']] };
  show({ ...offer, view: { ...offer.view, phase: 'hand_over', turn: null, waiting: [], result } });
  await expect(player.dialog).toHaveAccessibleName('Ben went out.');
  await expectAccessible(page);
  await button(page, 'Review my play').tap();
  await expect(page.getByRole('article')).toContainText(
    /Turn 3: about 12 points.*Draw from the stock.*Take the discard: the 2♦.? is wild/s,
  );
  await expect(page.getByRole('link', { name: 'See it in the replay' })).toHaveAttribute(
    'href',
    /step=17&seat=0/,
  );
  await expectAccessible(page);
});
