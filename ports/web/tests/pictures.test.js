// Pictures that come from the camera or the clipboard, or that only the browser can decode.
import assert from 'node:assert/strict';
import { DESKTOP, PORTRAIT, playerTests } from './harness.js';

const playerTest = playerTests();
const MAZE = 'backtracker-square-12x12-s1';
const BLOCKS = [
  '# #######', '# #     #', '# # ### #', '#   #   #', '##### ###', '#       #', '####### #',
];
const isCream = (red, green, blue) => red > 245 && green > 230 && blue > 180 && blue < 205;

// The maze on cream, as a data: address.
function drawMaze(player, type, side = 40) {
  return player.page.evaluate(([rows, kind, block]) => {
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [(rows[0].length + 2) * block, (rows.length + 2) * block];
    const context = canvas.getContext('2d');
    context.fillStyle = '#fff0c0';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = 'black';
    rows.forEach((row, y) => [...row].forEach((symbol, x) =>
      symbol === '#' && context.fillRect((x + 1) * block, (y + 1) * block, block, block)));
    return canvas.toDataURL(kind);
  }, [BLOCKS, type, side]);
}

const bytesOf = (address) => Buffer.from(address.split(',')[1], 'base64');

async function choose(player, act, name, mimeType, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), act()]);
  await chooser.setFiles({ name, mimeType, buffer });
  return chooser.element();
}

async function requireEntered(player, name) {
  await player.sees('title', `mazewalk - ${name}`);
  assert.deepEqual((await player.report()).cell, [1, 0]);
}

async function tapInMore(player, name) {
  await player.page.getByRole('button', { name: 'More' }).tap();
  await player.page.getByRole('button', { name }).tap();
}

playerTest('a phone photographs a maze, and its map keeps the photo', PORTRAIT, async (player) => {
  await player.play(MAZE);
  const photo = bytesOf(await drawMaze(player, 'image/jpeg', 400)); // too large, so it is shrunk
  const input = await choose(
    player, () => tapInMore(player, 'Photograph a maze'), 'photo.jpg', 'image/jpeg', photo);
  assert.equal(await input.getAttribute('capture'), 'environment');
  await requireEntered(player, 'photo.jpg');
  await player.hold('w', ({ cell }) => cell[1] > 0);
  await player.reload();
  await player.press('Tab');
  await player.sees('mode', 'map');
  await player.until(async () => await player.shareOfScreen(isCream) > 0.1);
}, { chromiumOnly: true });

playerTest('a picture is pasted with a button, or with the keys', PORTRAIT, async (player) => {
  await player.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.play(MAZE);
  await player.page.evaluate(() => navigator.clipboard.writeText('words'));
  await tapInMore(player, 'Paste a picture');
  await player.sees('notice', 'There is no picture on the clipboard', '^=');
  await player.page.evaluate((bytes) => navigator.clipboard.write(
    [new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) })]),
  [...bytesOf(await drawMaze(player, 'image/png'))]);
  await tapInMore(player, 'Paste a picture');
  await requireEntered(player, 'Pasted picture');
  await player.press('Control+v');
  await requireEntered(player, 'image.png');
}, { chromiumOnly: true });

playerTest('a WebP opens, and an SVG does without loading anything', DESKTOP, async (player) => {
  const pick = (...file) => choose(player, () => player.press('Control+o'), ...file);
  await player.play(MAZE);
  await pick('maze.webp', 'image/webp', bytesOf(await drawMaze(player, 'image/webp')));
  await requireEntered(player, 'maze.webp');

  const requests = [];
  player.page.on('request', (request) => requests.push(request.url()));
  const walls = BLOCKS.flatMap((row, y) => [...row].map((symbol, x) =>
    symbol === '#' ? `M${x} ${y}h1v1h-1z` : '')).join('');
  await pick('maze.svg', 'image/svg+xml', Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg"
    viewBox="-1 -1 11 9"><path d="${walls}"/>
    <image href="${player.address}mazewalk.png" width="9" height="7" opacity="0.01"/></svg>`));
  await requireEntered(player, 'maze.svg');
  assert.deepEqual(requests.filter((address) => address.endsWith('.png')), []);
  await pick('broken.svg', 'image/svg+xml', Buffer.from('<svg><g></svg>'));
  await player.sees('notice', 'broken.svg: this SVG is damaged', '^=');
});
