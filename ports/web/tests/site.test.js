// Hosting, loading, and all that can go wrong with them.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { DESKTOP, SITE, scenes } from './harness.js';

const scene = scenes();
const MAZE = 'backtracker-square-12x12-s1';

test('the site is under 3 MB compressed', (context) => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(new URL(name, SITE))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(total < 3e6);
});

scene('a host that sends no headers will do', DESKTOP, async (player) => {
  await player.play(MAZE);
  assert.ok(await player.page.evaluate(() => navigator.serviceWorker.controller !== null));
  assert.equal((await player.report()).id, MAZE);
  await Promise.all(
    [player.page.waitForEvent('load'), player.devtools.send('Page.reload', { ignoreCache: true })]);
  await player.sees('id', MAZE);
}, { isolating: false });

scene('with no headers and no service worker, it says so', DESKTOP, async (player) => {
  await player.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.visit();
  assert.match(await player.failure(), /cannot use threads/);
}, { isolating: false });

scene('progress shows while it loads', DESKTOP, async (player) => {
  const slow = { offline: false, latency: 0, downloadThroughput: 300_000, uploadThroughput: -1 };
  await player.devtools.send('Network.enable');
  await player.devtools.send('Network.emulateNetworkConditions', slow);
  await player.visit();
  await player.page.locator('progress[value^="0."]').waitFor();
  await player.page.locator('#curtain').waitFor({ state: 'hidden' });
  await player.sees('mode', 'walk');
});

scene('a missing program is named', DESKTOP, async (player) => {
  await player.visit();
  assert.match(await player.failure(), /mazewalk\.wasm: the host answered 404/);
  assert.match(player.complaints.pop(), /404/);
}, { withheld: 'mazewalk.wasm' });

scene('with no WebGL 2, it says so', DESKTOP, async (player) => {
  await player.page.addInitScript(() => HTMLCanvasElement.prototype.getContext = () => null);
  await player.visit();
  assert.match(await player.failure(), /no WebGL 2/);
});

scene('with too old a WebAssembly, it says so', DESKTOP, async (player) => {
  await player.page.addInitScript(() => WebAssembly.validate = () => false);
  await player.visit();
  assert.match(await player.failure(), /needs WebAssembly with threads and SIMD/);
});

scene('a crash on a worker is told', DESKTOP, async (player) => {
  await player.play(MAZE);
  // Those that are waiting for work inside the program cannot answer.
  await Promise.any(player.page.workers().map((worker) =>
    worker.evaluate(() => void setTimeout(() => { throw new Error('a broken worker'); }))));
  assert.match(await player.failure(), /has stopped.*a broken worker/s);
  await player.page.close();
  assert.match(player.complaints.splice(0).join(), /a broken worker/);
});

scene('a lost context is explained, and the game goes on with it', DESKTOP, async (player) => {
  await player.play('backtracker-square-90x1-s1');
  await player.hold('w', ({ cell }) => cell[0] > 0);
  const loser = await player.page.evaluateHandle(
    () => document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'));
  await loser.evaluate((extension) => extension.loseContext());
  assert.match(await player.failure(), /graphics were lost/);
  await loser.evaluate((extension) => extension.restoreContext());
  await player.page.locator('#curtain').waitFor({ state: 'hidden' });
  assert.ok((await player.report()).cell[0] > 0);
  assert.ok(await player.shareOfScreen((red, _, blue) => red > blue + 20) > 0.2, 'stone is warm');
});

scene('a bad ID is quoted as text, and another maze is offered', DESKTOP, async (player) => {
  const refusals = {
    '<img src=x onerror=alert(1)>': /<img src=x onerror=alert\(1\)>: a maze ID looks like/,
    '%E0%A4%A': /a maze ID looks like/,
    ['x'.repeat(5000)]: /a maze ID looks like/,
    'prom-square-5x5-s1': /algorithm.*prom/,
    'prim-square-5x5-s1-from9.9': /9,9/,
    'backtracker-square-60000x60000-s1': /needs about .* of memory[^-]* 1 GiB[^-]*$/,
  };
  for (const [id, words] of Object.entries(refusals)) {
    await player.visit(id);
    assert.match(await player.failure(), words);
    assert.equal(await player.page.locator('img').count(), 1);
  }
  await player.page.getByRole('button', { name: 'Walk another maze' }).click();
  await player.sees('id', 'backtracker-square-', '^=');
});

scene('a maze that fits, but whose route does not, can be walked', DESKTOP, async (player) => {
  await player.play('binary-tree-square-44000x44000-s1');
  await player.sees('notice', 'cannot find the route: out of memory');
  await player.hold('w', ({ cell }) => cell[0] + cell[1] > 0);
});

scene('a store that is full or damaged is reported, and play goes on', DESKTOP, async (player) => {
  await player.page.addInitScript(() => {
    if (location.protocol === 'http:') {
      localStorage.setItem('mazewalk:/home/web_user/.config/mazewalk/settings.json', '{"vers');
      Storage.prototype.setItem = () => {
        throw new DOMException('it is full', 'QuotaExceededError');
      };
      window.notices = '';
      new MutationObserver(() => window.notices += document.body.dataset.notice)
        .observe(document, { subtree: true, attributeFilter: ['data-notice'] });
    }
  });
  await player.play(MAZE);
  await player.until(async () =>
    /settings\.json.*will not keep .*: it is full/.test(await player.page.evaluate('notices')));
});
