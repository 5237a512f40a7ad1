import assert from 'node:assert/strict';
import { FINGER, LANDSCAPE, PHONE, PORTRAIT, playerTests } from './harness.js';

const playerTest = playerTests();
const MAZE = 'backtracker-square-12x12-s1';

async function requireButtonsWithinReach(player, selector, count) {
  const { width, height } = player.page.viewportSize();
  const buttons = await player.page.locator(`${selector} button:visible`).all();
  assert.ok(buttons.length >= count, `only ${buttons.length} buttons`);
  for (const button of buttons) {
    const box = await button.boundingBox();
    const fits = box.x >= 0 && box.y >= 0 && box.x + box.width <= width
      && box.y + box.height <= height;
    assert.ok(fits && box.width >= FINGER && box.height >= FINGER,
      `${await button.innerText()} is at ${JSON.stringify(box)}`);
  }
}

// Tapping the map opens a menu that is named after the cell.
async function columnAt(player, x, y) {
  await player.page.touchscreen.tap(x, y);
  await player.sees('mode', 'menu');
  const column = parseInt((await player.state()).focus);
  await player.page.touchscreen.tap(2, 2);
  await player.sees('mode', 'map');
  return column;
}

for (const [shape, phone] of Object.entries({ portrait: PORTRAIT, landscape: LANDSCAPE })) {
  const { width, height } = phone.viewport;

  playerTest(`${shape}: one thumb walks while the other looks`, phone, async (player) => {
    const [left, right, y] = [width * 0.2, width * 0.7, height * 0.6];
    await player.play('backtracker-square-900x1-s1');
    await player.touch('Start', [left, y]);
    await player.touch('Move', [left, y - 50]);
    assert.equal((await player.until(({ cell }) => cell[0] > 0)).facing, 90);
    await player.touch('Start', [left, y - 50], [right, y]);
    await player.touch('Move', [left, y - 50], [right + 30, y]);
    const turned = await player.until(({ facing }) => facing !== 90);
    assert.ok(turned.facing > 95 && turned.facing < 110, `it faces ${turned.facing}`);
    await player.until(({ cell }) => cell[0] > turned.cell[0]);
    await player.touch('End');
  });

  playerTest(`${shape}: a link brings gates, and a tap chalks the wall`, phone, async (player) => {
    const link = 'prim-square-9x9-s2-b500&gates=2&pursuer';
    await player.play(link);
    await player.until(({ gates }) => gates === 2);
    assert.ok(player.page.url().endsWith(`#${link}`));
    await player.touch('Start', [width * 0.6, height * 0.6]);
    await player.touch('Move', [width * 0.6 - 60, height * 0.6]);
    await player.touch('End');
    assert.equal((await player.until(({ facing }) => facing % 90 !== 0)).chalk_marks, 0);
    await player.page.touchscreen.tap(width * 0.6, height * 0.6);
    await player.until((report) => report.chalk_marks === 1);
  });

  playerTest(`${shape}: every button can be hit, and does its job`, phone, async (player) => {
    await player.play(MAZE);
    await player.tap('Route');
    assert.ok((await player.report()).solution_shown);
    await player.tap('More');
    await requireButtonsWithinReach(player, '#more', 15);
    await player.tap('Dijkstra');
    await player.sees('watching', 'dijkstra');
    await player.tap('Pause');
    await player.sees('active', 'pause', '~=');
    await player.tap('Map');
    await player.sees('mode', 'map');
    await requireButtonsWithinReach(player, '#overlay', 15);
    await player.tap('Stop');
    await player.sees('watching', '');
    await player.tap('New');
    const { id } = await player.until((report) => report.id !== MAZE);
    await player.reload();
    assert.equal((await player.report()).id, id);
  });

  playerTest(`${shape}: the menu takes a maze ID`, phone, async (player) => {
    await player.play(MAZE);
    await player.tap('Menu');
    await player.sees('mode', 'menu');
    await player.tapRow('New maze');
    await player.tapRow('Seed or ID');
    await player.page.locator('#typed:focus').waitFor();
    await player.page.keyboard.insertText(`${player.address}#prim-hex-7x5-s2`);
    await player.tap('OK');
    await player.sees('id', 'prim-hex-7x5-s2');
  });
}

playerTest('the map pinches and drags', PORTRAIT, async (player) => {
  const [x, y] = [180, 300];
  const columnsAcross = async () =>
    await columnAt(player, x + 80, y) - await columnAt(player, x - 80, y);
  await player.play('backtracker-square-64x64-s1');
  await player.tap('Map');
  await player.sees('mode', 'map');
  const before = await columnsAcross();
  await player.touch('Start', [x - 30, y], [x + 30, y]);
  await player.touch('Move', [x - 80, y], [x + 80, y]);
  await player.report();
  await player.touch('End');
  await player.report();
  assert.equal((await player.state()).mode, 'map');
  const after = await columnsAcross();
  assert.ok(Math.abs(after - before / 4) <= 1, `from ${before} columns to ${after}`);
  const middle = await columnAt(player, x, y);
  await player.swipe([x + 80, y], [x - 80, y]);
  assert.ok(Math.abs(await columnAt(player, x, y) - middle - after) <= 1);
});

playerTest('turning the phone redraws a resting map at its new size', PORTRAIT, async (player) => {
  await player.play(MAZE);
  await player.tap('Map');
  await player.page.setViewportSize(LANDSCAPE.viewport);
  await player.page.locator('canvas[width="640"][height="340"]').waitFor();
  const isWall = (red, green) => red > 150 && green > 150;
  await player.until(async () => await player.shareOfScreen(isWall) > 0.03);
});

async function openMap(player, id) {
  await player.play(id);
  await player.tap('Map');
  await player.sees('mode', 'map');
}

playerTest('a tap that closes the menu presses nothing beneath it', PHONE, async (player) => {
  await openMap(player, MAZE);
  const overNew = await player.middleOf('New');
  await player.page.touchscreen.tap(195, 300);
  await player.sees('mode', 'menu');
  // A frame between a tap's end and its click is what uncovers the button.
  await player.page.evaluate(async () => {
    const { call } = await import('./program.js');
    addEventListener('pointerup', () => call('frame'));
  });
  await player.page.touchscreen.tap(...overNew);
  await player.sees('mode', 'map');
  await player.report();
  assert.equal((await player.report()).id, MAZE);
  assert.ok(!(await player.state()).undo);
});

playerTest('the second half of a double tap does not act on what the first opened', PHONE,
  async (player) => {
    await openMap(player, MAZE);
    for (const y of [200, 330, 420]) {
      await player.doubleTap(195, y);
      assert.match((await player.state()).focus, /^\d+, \d+: Go there/);
      await player.page.touchscreen.tap(2, 2);
      await player.sees('mode', 'map');
    }
    await player.doubleTap(...await player.middleOf('Menu'));
    assert.match((await player.state()).focus, /^mazewalk: Resume/);
  });

playerTest('the map holds still under a cell\'s menu', PHONE, async (player) => {
  const corner = () => player.page.screenshot({ clip: { x: 36, y: 140, width: 16, height: 100 } });
  await openMap(player, MAZE);
  await player.report();
  const before = await corner();
  await player.page.touchscreen.tap(195, 420);
  await player.sees('mode', 'menu');
  await player.report();
  assert.ok(before.equals(await corner()));
});

playerTest('buttons work while a thumb is on the stick', PHONE, async (player) => {
  await player.play('backtracker-square-900x1-s1');
  const [thumb, route] = [[80, 400], await player.middleOf('Route')];
  await player.touch('Start', [80, 450]);
  await player.touch('Move', thumb);
  await player.touch('Start', thumb, route);
  await player.devtools.send('Input.dispatchTouchEvent',
    { type: 'touchEnd', touchPoints: [{ x: route[0], y: route[1], id: 1 }] });
  const { cell } = await player.until((report) => report.solution_shown);
  await player.until((report) => report.cell[0] > cell[0]);
});

playerTest('New can be undone, even after a double tap', PHONE, async (player) => {
  await player.play('backtracker-square-90x1-s1');
  await player.hold('w', ({ cell }) => cell[0] > 1);
  await player.page.touchscreen.tap(300, 200);
  const before = await player.report();
  await player.doubleTap(...await player.middleOf('New'));
  await player.until(({ id }) => id !== before.id);
  await player.tap('Undo');
  const after = await player.until(({ id }) => id === before.id);
  assert.ok(after.cell[0] >= before.cell[0]);
  assert.ok(await player.page.locator('#undo').isHidden());
});

playerTest('a pinch from overhead zooms, and neither turns nor walks', PHONE, async (player) => {
  const isGold = (red, green, blue) => red > 220 && green > 160 && blue < 90;
  const rightEdge = { x: 310, y: 0, width: 80, height: 720 }; // clear of the golden words
  const shareOfGoal = () => player.shareOfScreen(isGold, rightEdge);
  await player.play(MAZE);
  await player.press('m'); // the minimap shows the goal too
  await player.page.touchscreen.tap(300, 300);
  while ((await player.state()).camera !== 'overhead') {
    await player.tap('View');
    await player.report();
  }
  const before = await player.until(async () => await shareOfGoal() > 0.0002);
  await player.touch('Start', [225, 340]);
  await player.touch('Move', [229, 342]);
  await player.touch('Start', [229, 342], [165, 380]);
  await player.touch('Move', [350, 280], [40, 440]);
  await player.until(async () => await shareOfGoal() === 0); // it has left the screen
  await player.touch('End');
  const after = await player.report();
  assert.deepEqual([after.cell, after.facing], [before.cell, before.facing]);
  await player.swipe([250, 300], [330, 300]); // one finger still looks
  await player.until(({ facing }) => facing !== before.facing);
});

async function openNewMazePage(player) {
  await player.play(MAZE);
  await player.tap('Menu');
  await player.sees('mode', 'menu');
  await player.tapRow('New maze');
}

async function openDialog(player, row) {
  await openNewMazePage(player);
  await player.tapRow(row);
  await player.page.locator('#typed:focus').waitFor();
}

playerTest('the dialog keeps its text after a typo, and says what is wrong', PHONE,
  async (player) => {
    const field = player.page.locator('#typed');
    await openDialog(player, 'Seed or ID');
    await field.fill('prom-hex-7x5-s2');
    await player.tap('OK');
    assert.match(await player.page.getByRole('alert').innerText(), /algorithm.*prom/);
    assert.equal(await field.inputValue(), 'prom-hex-7x5-s2');
    await field.fill('prim-hex-7x5-s2.');
    await player.press('Enter');
    await player.sees('id', 'prim-hex-7x5-s2');
    assert.ok(await field.isHidden());
  });

playerTest('a swipe down a slider leaves it alone, and one along it moves it', PHONE,
  async (player) => {
    await openNewMazePage(player);
    const [, y] = await player.findRow('Loops');
    await player.swipe([260, y], [266, y - 120]);
    assert.equal(await player.row(), 'Loops 0%');
    await player.swipe([230, y], [280, y + 4]);
    assert.match(await player.row(), /^Loops [1-9]\d*%/);
  });

playerTest('a size can be stepped, and typed after a tap that slips', PHONE, async (player) => {
  await openNewMazePage(player);
  const [x, y] = await player.findRow('Size');
  await player.page.touchscreen.tap(350, y);
  assert.equal(await player.row(), 'Size 16 × 16');
  assert.ok(await player.page.locator('#typing').isHidden());
  await player.swipe([x, y], [x + 8, y + 3]);
  await player.page.getByLabel('Type a size, such as 40 or 64x48').fill('31x17');
  await player.tap('OK');
  await player.tapRow('Make it');
  await player.sees('id', 'backtracker-square-31x17-s', '^=');
});

playerTest('Back closes the dialog, the menu and the map in turn, and then leaves', PHONE,
  async (player) => {
    const back = () => player.page.evaluate('history.back()');
    await openDialog(player, 'Seed or ID');
    await back();
    await player.page.locator('#typing').waitFor({ state: 'hidden' });
    await back();
    await player.sees('focus', 'mazewalk: ', '^=');
    await back();
    await player.sees('mode', 'walk');
    await player.tap('Map');
    await player.tap('New');
    const { id } = await player.until((report) => report.id !== MAZE);
    await player.tap('More');
    await back();
    await player.page.locator('#more').waitFor({ state: 'hidden' });
    assert.equal((await player.state()).mode, 'map');
    await back();
    await player.sees('mode', 'walk');
    assert.equal(player.page.url(), `${player.address}#${id}`);
    await player.tap('Menu'); // which is then closed by hand, and must cost no press of Back
    await player.sees('mode', 'menu');
    await player.page.touchscreen.tap(2, 2);
    await player.sees('mode', 'walk');
    await back();
    await player.page.waitForURL('about:blank');
  });

for (const [shape, phone] of Object.entries({ portrait: PORTRAIT, landscape: LANDSCAPE })) {
  playerTest(`${shape}: buttons and dialogs follow the text size`, phone, async (player) => {
    const sizeOf = (selector) => player.page.locator(selector).first()
      .evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
    await player.play(MAZE);
    const [onBar, inDialog] = [await sizeOf('#bar button'), await sizeOf('#more button')];
    await player.focusSetting('Text size');
    await player.press(...Array(4).fill('ArrowRight'), 'Escape', 'Escape', 'Tab', '2');
    await player.sees('watching', 'dijkstra');
    await player.page.touchscreen.tap(2, 2);
    assert.ok(await sizeOf('#bar button') >= 1.4 * onBar);
    assert.equal(await sizeOf('#more button'), 2 * inDialog);
    await requireButtonsWithinReach(player, '#overlay', 15);
    const overflowing = await player.page.locator('#overlay button').evaluateAll((buttons) =>
      buttons.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.innerText));
    assert.deepEqual(overflowing, []);
  });
}

playerTest('Larger stays on offer after View and Stop on the solved screen', PHONE,
  async (player) => {
    await player.play('backtracker-square-3x1-s1');
    await player.touch('Start', [80, 450]);
    await player.touch('Move', [80, 400]);
    await player.sees('solved', 'yes');
    await player.touch('End');
    await player.tap('View');
    await player.tap('More');
    await player.tap('Dijkstra');
    await player.tap('Stop');
    await player.sees('watching', '');
    await player.tap('Larger');
    await player.sees('id', 'backtracker-square-5x3-s', '^=');
  });

playerTest('the menu has the help, which a tap closes', PHONE, async (player) => {
  await player.play(MAZE);
  await player.tap('Menu');
  await player.sees('mode', 'menu');
  await player.tapRow('Help');
  await player.sees('focus', '');
  assert.equal((await player.state()).layers, '1');
  await player.page.touchscreen.tap(100, 150);
  await player.sees('mode', 'walk');
});

playerTest('links open other shapes, and buttons turn the map to other storeys', PORTRAIT,
  async (player) => {
    await player.play('prim-round-8-s1');
    await player.tap('Map');
    await player.sees('mode', 'map');
    assert.ok(await player.page.getByRole('button', { name: 'Above' }).isHidden());
    await player.play('prim-square-9x9-s1-n3');
    await player.tap('Map');
    await player.sees('mode', 'map');
    await requireButtonsWithinReach(player, '#zoom', 5);
    for (const button of ['Above', 'Above', 'Below']) {
      await player.tap(button);
      await player.report();
    }
    const { width, height } = PORTRAIT.viewport;
    await player.page.touchscreen.tap(width / 2, height / 2);
    await player.sees('focus', ', 1: Go there', '*=');
    await player.press('Enter');
    await player.until(({ cell }) => cell[2] === 1);
  });
