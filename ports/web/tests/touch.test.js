import assert from 'node:assert/strict';
import { FINGER, LANDSCAPE, PORTRAIT, scenes } from './harness.js';

const scene = scenes();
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

  scene(`${shape}: one thumb walks while the other looks`, phone, async (player) => {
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

  scene(`${shape}: every button can be hit, and does its job`, phone, async (player) => {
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

  scene(`${shape}: the menu takes a maze ID`, phone, async (player) => {
    await player.play(MAZE);
    await player.tap('Menu');
    await player.sees('mode', 'menu');
    await player.tapRow('New maze');
    await player.tapRow('Seed or ID');
    await player.page.locator('#typed:focus').waitFor();
    await player.page.keyboard.insertText(`${player.address}#prim-hex-7x5-s2`);
    await player.tap('Make it');
    await player.sees('id', 'prim-hex-7x5-s2');
  });
}

scene('the map pinches and drags', PORTRAIT, async (player) => {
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

scene('turning the phone redraws a resting map at its new size', PORTRAIT, async (player) => {
  await player.play(MAZE);
  await player.tap('Map');
  await player.page.setViewportSize(LANDSCAPE.viewport);
  await player.page.locator('canvas[width="640"][height="340"]').waitFor();
  const isWall = (red, green) => red > 150 && green > 150;
  await player.until(async () => await player.shareOfScreen(isWall) > 0.03);
});
