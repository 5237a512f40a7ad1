import assert from 'node:assert/strict';
import { DESKTOP, playerTests } from './harness.js';

const playerTest = playerTests();
const CORRIDOR = 'backtracker-square-9x1-s1';
const MAZE = 'backtracker-square-12x12-s1';
const NEEDS_SOUND = { chromiumOnly: true }; // Firefox plays none without a sound device
const LONGEST_SIDE = 2n ** 48n;

const isRouteColoured = (red, green, blue) => red < 110 && green > 170 && blue > 190;
const isFoundColoured = (red, green, blue) => red > 220 && green > 190 && red - blue > 90;

playerTest('the keys walk to the goal, and on to a larger maze', DESKTOP, async (player) => {
  await player.play(CORRIDOR);
  assert.deepEqual((await player.report()).cell, [0, 0]);
  assert.deepEqual((await player.hold('w', ({ finished }) => finished)).cell, [8, 0]);
  await player.press('Enter');
  await player.sees('id', 'backtracker-square-11x3-s', '^=');
});

playerTest('P draws the route', DESKTOP, async (player) => {
  await player.play(MAZE);
  const before = await player.shareOfScreen(isRouteColoured);
  await player.press('p');
  assert.ok((await player.report()).solution_shown);
  await player.until(async () => await player.shareOfScreen(isRouteColoured) > before + 0.002);
});

playerTest('R makes a maze, whose link another visit opens', DESKTOP, async (player) => {
  await player.play('prim-hex-8x6-s3');
  await player.press('r');
  const { id } = await player.until((report) => report.id !== 'prim-hex-8x6-s3');
  assert.match(id, /^prim-hex-8x6-s\d+$/);
  assert.equal(player.page.url(), `${player.address}#${id}`);
  await player.press('Backspace');
  await player.page.waitForURL(/#prim-hex-8x6-s3$/);
  await player.page.evaluate((link) => location.assign(link), `${player.address}#${id}`);
  await player.sees('id', id);
});

playerTest('every solver and the carving can be watched', DESKTOP, async (player) => {
  await player.play(MAZE);
  const shows = {
    1: 'dfs', 2: 'dijkstra', 3: 'astar', 4: 'bfs', 5: 'wall-follower', 6: 'dead-end', 7: 'tremaux',
    8: 'greedy', 9: 'bidirectional', g: 'carving',
  };
  for (const [key, name] of Object.entries(shows)) {
    await player.press(key);
    await player.sees('watching', name);
  }
  await player.press('Tab');
  await player.sees('mode', 'map');
  assert.ok(await player.shareOfScreen(isFoundColoured) < 0.002);
  await player.press('2');
  await player.sees('watching', 'dijkstra');
  await player.press('=', '=', '=', '=');
  await player.until(async () => await player.shareOfScreen(isFoundColoured) > 0.002);
});

playerTest('a link opens a lesson, with its race on the map', DESKTOP, async (player) => {
  await player.visit('lesson=mud');
  await player.sees('id', 'lesson=mud');
  await player.sees('mode', 'map');
  await player.sees('watching', 'bfs');
  await player.sees('active', 'numbers', '*=');
  await player.press('=', '=', '=', '=');
  await player.until(async () => await player.shareOfScreen(isFoundColoured) > 0.002);
});

playerTest('the largest maze can be walked at its far corner', DESKTOP, async (player) => {
  const near = LONGEST_SIDE - 20n;
  await player.play(
    `backtracker-square-${LONGEST_SIDE}x${LONGEST_SIDE}-s1-tiled-from${near}.${near}`);
  const { cell } = await player.report();
  assert.deepEqual(cell, [Number(near), Number(near)]);
  await player.press('p');
  await player.hold('w', (report) => String(report.cell) !== String(cell));
  await player.press('Tab');
  await player.sees('mode', 'map');
});

playerTest('a click captures the mouse, which the menu then borrows', DESKTOP, async (player) => {
  const { page } = player;
  await player.play(CORRIDOR);
  await page.mouse.move(200, 200);
  await page.mouse.move(300, 200);
  assert.equal((await player.report()).facing, 90);
  await page.mouse.click(300, 200);
  await player.until(() => page.evaluate(() => document.pointerLockElement !== null));
  await page.mouse.move(400, 200);
  await player.until(({ facing }) => facing !== 90);
  await page.evaluate(() => document.exitPointerLock()); // as the browser does on Esc
  await player.sees('mode', 'menu');
  await page.mouse.click(4, 4);
  await player.until(() => page.evaluate(() => document.pointerLockElement !== null));
  await player.press('Tab');
  await player.until(() => page.evaluate(() => document.pointerLockElement === null));
  await player.report();
  assert.equal((await player.state()).mode, 'map');
});

playerTest('the menu takes a typed ID and a pasted link, and copies', DESKTOP, async (player) => {
  await player.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => player.page.evaluate(() => navigator.clipboard.readText());
  await player.play(MAZE);
  await player.press('Escape');
  await player.choose('Save or share', 'Share the link');
  await player.until(async () => await clipboard() === `${player.address}#${MAZE}`);
  await player.choose('Back', 'New maze');
  await player.focusRow('Seed or ID');
  await player.page.keyboard.type('wilson-hex-5x4-s9\n');
  await player.sees('id', 'wilson-hex-5x4-s9');
  await player.press('Escape');
  await player.sees('mode', 'menu');
  await player.press('Control+v');
  await player.choose('Make it');
  await player.sees('id', MAZE);
  await player.press('Escape', 'Control+c');
  await player.until(async () => await clipboard() === MAZE);
});

playerTest('every theme draws at both qualities, on both grids', DESKTOP, async (player) => {
  await player.page.setViewportSize({ width: 360, height: 240 });
  for (const grid of ['square', 'hex']) {
    await player.play(`kruskal-${grid}-6x6-s1-t300`);
    await player.press('p', 't', '2', 'Escape');
    await player.choose('Settings');
    await player.focusRow('Quality');
    await player.press('ArrowRight'); // off automatic
    const seen = new Set();
    for (let round = 0; round < 2; round++) {
      const quality = await player.row();
      await player.focusRow('Theme');
      for (let theme = 0; theme < 3; theme++) {
        await player.press('ArrowRight');
        seen.add(`${quality}, ${await player.row()}`);
      }
      await player.focusRow('Quality');
      await player.press('ArrowRight');
    }
    assert.equal([...seen].filter((look) => /^Quality (low|high),/.test(look)).length, 6);
    assert.equal(await player.row(), 'Quality automatic');
    assert.ok(await player.page.locator('#splash').isHidden());
  }
});

playerTest('what passes for a GPU gets multisampling', DESKTOP, async (player) => {
  await player.page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter, blitFramebuffer } = prototype;
    prototype.getParameter = function (name) {
      const value = getParameter.call(this, name);
      return typeof value === 'string' ? value.replaceAll(/SwiftShader|llvmpipe/g, 'Card') : value;
    };
    prototype.blitFramebuffer = function (...places) {
      window.resolved = true;
      blitFramebuffer.apply(this, places);
    };
  });
  await player.page.setViewportSize({ width: 360, height: 240 });
  await player.play(MAZE);
  await player.press('p');
  await player.until(async () => await player.shareOfScreen(isRouteColoured) > 0.002);
  assert.ok(await player.page.evaluate('window.resolved'));
});

playerTest('without half floats, high is drawn as low', DESKTOP, async (player) => {
  await player.page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getExtension } = prototype;
    prototype.getExtension = function (name) {
      return name.startsWith('EXT_color_buffer') ? null : getExtension.call(this, name);
    };
  });
  await player.page.setViewportSize({ width: 360, height: 240 });
  await player.play(MAZE);
  await player.focusSetting('Quality');
  while (!/^Quality high/.test(await player.row())) {
    await player.press('ArrowRight');
  }
  await player.press('Escape', 'Escape', 'p');
  await player.until(async () => await player.shareOfScreen(isRouteColoured) > 0.002);
  assert.equal((await player.report()).quality, 'low');
});

playerTest('a reload keeps the place and the settings', DESKTOP, async (player) => {
  await player.play('backtracker-square-90x1-s1');
  await player.hold('w', ({ cell }) => cell[0] >= 2);
  await player.hold('e', ({ facing }) => facing > 100);
  await player.focusSetting('Volume');
  const usual = await player.row();
  await player.press('ArrowLeft');
  const chosen = await player.row();
  assert.notEqual(chosen, usual);
  const { id, cell, facing } = await player.report();
  await player.reload();
  assert.deepEqual((await player.report()).cell, cell);
  assert.ok(Math.abs((await player.report()).facing - facing) < 0.01);
  await player.focusSetting('Volume');
  assert.equal(await player.row(), chosen);

  await player.play(MAZE); // a link that is only looked at
  assert.deepEqual((await player.report()).cell, [0, 0]);
  await player.play();
  assert.equal((await player.report()).id, id);
  assert.deepEqual((await player.report()).cell, cell);
});

playerTest('quitting saves the game, and offers to go on', DESKTOP, async (player) => {
  await player.play('backtracker-square-90x1-s1');
  await player.hold('w', ({ cell }) => cell[0] > 0);
  await player.press('Control+q');
  assert.match(await player.failure(), /Goodbye/);
  await Promise.all([player.page.waitForEvent('load'), player.page.getByText('Go on now').click()]);
  await player.sees('mode', 'walk');
  assert.ok((await player.report()).cell[0] > 0);
});

playerTest('walking is heard', DESKTOP, async (player) => {
  await player.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.heard ||= this.context.state === 'running'
        && this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      start.apply(this, times);
    };
  });
  await player.play('backtracker-square-900x1-s1');
  await player.hold('w', () => player.page.evaluate(() => window.heard));
}, NEEDS_SOUND);

playerTest('suspended sound comes back with any click or key', DESKTOP, async (player) => {
  const { page } = player;
  await page.addInitScript(() => {
    const { createGain } = AudioContext.prototype;
    AudioContext.prototype.createGain = function () {
      window.audio = this;
      return createGain.call(this);
    };
  });
  await player.play(MAZE);
  await player.until(() => page.evaluate('Boolean(window.audio)'));
  await player.press('Tab');
  for (const act of [() => player.press('p'), () => page.mouse.click(2, 2)]) {
    for (let round = 0; round < 2; round++) {
      await page.evaluate('audio.suspend()');
      await act();
      await player.until(() => page.evaluate('audio.state === "running"'));
    }
  }
}, NEEDS_SOUND);

playerTest('flat values come from the first vertex, where that is faster', DESKTOP,
  async (player) => {
    await player.page.addInitScript(() => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      const extension = {
        FIRST_VERTEX_CONVENTION_WEBGL: 0x8E4D,
        provokingVertexWEBGL: (mode) => window.convention = mode,
      };
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
      };
    });
    await player.play(MAZE);
    assert.equal(await player.page.evaluate('window.convention'), 0x8E4D);
  });

playerTest('a gamepad walks and presses', DESKTOP, async (player) => {
  await player.play(CORRIDOR);
  await player.page.evaluate(() => {
    const west = (_, index) => ({ pressed: index === 2, value: Number(index === 2) });
    navigator.getGamepads = () => [null, {
      id: 'pad', index: 1, connected: true, mapping: 'standard', timestamp: 1,
      axes: [0, -1, 0, 0], buttons: Array.from({ length: 17 }, west),
    }];
  });
  assert.ok((await player.until(({ cell }) => cell[0] > 0)).solution_shown);
});
