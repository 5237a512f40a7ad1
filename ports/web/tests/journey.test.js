// Levels and daily mazes: their links, their records in two tabs, and the line to copy.
import assert from 'node:assert/strict';
import { playerTests } from './harness.js';

const playerTest = playerTests();
const SMALL = { viewport: { width: 360, height: 340 } };

async function takeTour(player) {
  await player.press('Escape');
  await player.choose('Watch', 'Be walked');
  await player.sees('solved', 'yes');
}

playerTest('two tabs keep each other\'s records, and a result has the page\'s link', SMALL,
  async (player) => {
    const other = await player.newTab();
    await player.play('level=1');
    assert.match(player.page.url(), /#wilson-square-8x8-s\d+&level=1$/);
    await other.play('daily=2027-01-07');
    await Promise.all([player, other].map(takeTour));

    await other.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => window.copied = text;
    });
    await other.press('y');
    await other.sees('focus', 'Copy the result', '*=');
    await other.press('Enter');
    await other.report();
    assert.equal(await other.page.evaluate('window.copied'),
      `mazewalk 2027-01-07, Rings: finished with help. ${other.page.url()}`);

    await player.sees('onward', 'Next');
    await player.press('Enter');
    await player.sees('id', '&level=2', '*=');
    await other.play('level=1');
    await other.press('j');
    await other.sees('focus', 'First steps with help', '*=');
    await player.play('daily=2027-01-07');
    await player.press('y', 'ArrowDown');
    await player.sees('focus', 'Copy the result 2027-01-07', '*=');
  });
