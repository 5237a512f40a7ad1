// The one test of the real page that every change must pass, so it stays short.
import assert from 'node:assert/strict';
import { DESKTOP, playerTests } from './harness.js';

const playerTest = playerTests();

playerTest('the page loads, finds the route on a worker, and can be won', DESKTOP,
  async (player) => {
    await player.play('backtracker-square-4x1-s1');
    await player.press('p');
    await player.until((report) => report.solution_shown);
    assert.deepEqual((await player.hold('w', ({ finished }) => finished)).cell, [3, 0]);
  });
