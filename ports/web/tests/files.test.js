import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { DESKTOP, playerTests } from './harness.js';

const playerTest = playerTests();
const MAZE = 'backtracker-square-12x12-s1';
const DRAWING = '############\n#S        E#\n############\n';

async function pick(player, name, content) {
  const [chooser] = await Promise.all(
    [player.page.waitForEvent('filechooser'), player.press('Control+o')]);
  const buffer = Buffer.from(content);
  await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

const sizeOfPng = (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

playerTest('a picked file can be walked, and outlasts a reload', DESKTOP, async (player) => {
  await player.play(MAZE);
  await pick(player, 'größe.txt', DRAWING);
  await player.sees('title', 'mazewalk - größe.txt');
  assert.equal(player.page.url(), player.address);
  await player.hold('w', ({ cell }) => cell[0] > 2);
  await player.press('Escape');
  const { cell } = await player.report();
  await player.reload();
  assert.equal(await player.page.title(), 'mazewalk - größe.txt');
  assert.deepEqual((await player.report()).cell, cell);
});

playerTest('a dropped .maze file opens, and outlasts a reload', DESKTOP, async (player) => {
  const stored = new URL('../../../tests/stored/version-1/hex-masked.maze', import.meta.url);
  await player.play(MAZE);
  await player.drop('kept.maze', await readFile(stored));
  await player.sees('title', 'mazewalk - kept.maze');
  await player.reload();
  await player.reload();
  assert.equal(await player.page.title(), 'mazewalk - kept.maze');
});

playerTest('a file name stays text, and a bad file changes nothing', DESKTOP, async (player) => {
  const name = '<img src=x onerror=alert(1)> %s.txt';
  await player.play(MAZE);
  await player.drop(name, 'Dear diary,');
  await player.sees('notice', `${name}: `, '^=');
  assert.equal((await player.report()).id, MAZE);
  await player.drop(name, DRAWING);
  await player.sees('title', `mazewalk - ${name}`);
  assert.equal(await player.page.locator('img').count(), 1);
});

playerTest('a notice speaks of no option and no folder', DESKTOP, async (player) => {
  await player.play(MAZE);
  await player.drop('half.txt', DRAWING.replace('E', ' '));
  await player.sees('notice', 'half.txt: it has a start and no goal; mark one (E in a drawing)');
  await player.drop('bare.txt', DRAWING.replace(/[SE]/g, ' '));
  await player.sees('notice', 'it marks no ends, so it runs from 1,1 to 10,1');
});

playerTest('pictures and models download, and the picture opens again', DESKTOP, async (player) => {
  await player.play(MAZE);
  const screenshot = await player.download(() => player.press('F12'));
  assert.match(screenshot.name, /^screenshot-[\d-]+\.png$/);
  assert.deepEqual(sizeOfPng(screenshot.bytes), Object.values(DESKTOP.viewport));
  assert.ok(screenshot.bytes.length > 20_000, 'a blank picture would be smaller');
  await player.press('Escape');
  await player.choose('Save or share');
  const saveAs = async (row, ending) => {
    await player.focusRow(row);
    const file = await player.download(() => player.press('Enter'));
    assert.equal(file.name, `${MAZE}.${ending}`);
    return file;
  };
  const picture = await saveAs('A picture', 'png');
  assert.match((await saveAs('A vector picture', 'svg')).bytes.toString(), /<\/svg>\n$/);
  const { bytes: stl } = await saveAs('A model to print', 'stl');
  assert.equal(stl.length, 84 + 50 * stl.readUInt32LE(80));
  const { bytes: glb } = await saveAs('A model for a game', 'glb');
  assert.equal(glb.length, glb.readUInt32LE(8));
  await pick(player, 'again.png', picture.bytes);
  await player.sees('title', 'mazewalk - again.png');
}, { chromiumOnly: true }); // Playwright is not told of Firefox's downloads
