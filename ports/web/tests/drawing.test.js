import assert from 'node:assert/strict';
import { DESKTOP, FINGER, LANDSCAPE, PORTRAIT, playerTests } from './harness.js';

const playerTest = playerTests();
const MAZE = 'backtracker-square-6x6-s1';

const address = (player) => player.page.evaluate(() => location.hash.slice(1));

// Waits until the address has caught up with a drawing other than `before`.
async function nextLink(player, before = '') {
  await player.page.waitForFunction((old) => {
    const { id } = document.body.dataset;
    return id.startsWith('drawn=') && id !== old && location.hash === `#${id}`;
  }, before);
  return address(player);
}

// From one side of the room that the buttons leave to the other, through the middle of the map.
async function lineAcross(player) {
  const { x, y, width, height } = await player.page.locator('#free-area').boundingBox();
  return [[x + 16, y + height * 0.55], [x + width - 16, y + height * 0.55]];
}

for (const [shape, phone] of Object.entries({ portrait: PORTRAIT, landscape: LANDSCAPE })) {
  playerTest(`${shape}: one finger draws, and two only move the map`, phone, async (player) => {
    await player.play(MAZE);
    await player.tap('Map');
    await player.tap('Draw');
    await player.sees('active', 'wall', '~=');
    for (const button of await player.page.locator('#overlay button:visible').all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= phone.viewport.width
        && y + height <= phone.viewport.height && Math.min(width, height) >= FINGER);
    }
    const [from, to] = await lineAcross(player);
    const [x, y] = [(from[0] + to[0]) / 2, from[1]];
    await player.touch('Start', [x - 30, y]);
    await player.touch('Start', [x - 30, y], [x + 30, y]);
    await player.touch('Move', [x - 30, y - 60], [x + 30, y - 60]);
    await player.touch('End');
    assert.equal((await player.report()).edited, false);

    await player.swipe(from, to);
    await nextLink(player);
    assert.equal((await player.report()).id, null);
    await player.tap('Undo');
    await player.sees('id', MAZE);
    assert.equal(await address(player), MAZE);
    await player.tap('Redo');
    await nextLink(player);
    await player.page.goBack();
    await player.sees('drawing', 'no');
    assert.equal((await player.state()).mode, 'map');
  }, { chromiumOnly: true });
}

async function drawLine(player, y) {
  const { mouse } = player.page;
  await mouse.move(320, y);
  await mouse.down();
  await mouse.move(420, y);
  await player.report();
  await mouse.up();
}

playerTest('a drawing survives a reload, and its link opens elsewhere', DESKTOP, async (player) => {
  await player.play(MAZE);
  await player.press('b');
  await player.sees('drawing', 'yes');
  await drawLine(player, 220);
  const first = await nextLink(player);
  await drawLine(player, 290);
  const second = await nextLink(player, first);
  await player.press('Control+z');
  assert.equal(await nextLink(player, second), first);
  await player.press('Control+Shift+z');
  assert.equal(await nextLink(player, first), second);
  await player.reload();
  assert.equal(await nextLink(player), second);
  const tab = await player.newTab();
  await tab.play(first);
  assert.equal(await nextLink(tab), first);
  await tab.visit(second.slice(0, -7));
  assert.match(await tab.failure(), /link is damaged or cut short/);
});

playerTest('a drawing too large for a link says so, and is still there after a reload', DESKTOP,
  async (player) => {
    await player.play('backtracker-square-101x100-s1');
    await player.press('b', 'PageUp', 'PageUp');
    await player.sees('drawing', 'yes');
    await drawLine(player, 220);
    await player.sees('edited', 'yes');
    assert.equal(await address(player), '');
    await player.page.evaluate(async () => (await import('./program.js')).tell('share'));
    await player.sees('notice', 'A link holds up to 10,000 cells', '*=');
    await player.reload();
    await player.sees('title', 'drawn-square-101x100', '*=');
  });
