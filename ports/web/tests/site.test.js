// Hosting, loading, and all that can go wrong with them.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { DESKTOP, SITE, playerTests } from './harness.js';

const playerTest = playerTests();
const MAZE = 'backtracker-square-12x12-s1';

test('the site is under 3 MB compressed', (context) => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(new URL(name, SITE))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(total < 3e6);
});

playerTest('a host that sends no headers will do', DESKTOP, async (player) => {
  await player.play(MAZE);
  assert.ok(await player.page.evaluate(() => navigator.serviceWorker.controller !== null));
  assert.equal((await player.report()).id, MAZE);
  await Promise.all(
    [player.page.waitForEvent('load'), player.devtools.send('Page.reload', { ignoreCache: true })]);
  await player.sees('id', MAZE);
}, { isolating: false });

playerTest('with no headers and no service worker, it says so', DESKTOP, async (player) => {
  await player.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.visit();
  assert.match(await player.failure(), /cannot use threads/);
}, { isolating: false });

playerTest('with no shared memory, as in WebKitGTK, it says so', DESKTOP, async (player) => {
  await player.page.addInitScript(() => delete window.SharedArrayBuffer);
  await player.visit();
  assert.match(await player.failure(), /has no threads/);
});

playerTest('progress shows while it loads', DESKTOP, async (player) => {
  const slow = { offline: false, latency: 0, downloadThroughput: 300_000, uploadThroughput: -1 };
  await player.devtools.send('Network.enable');
  await player.devtools.send('Network.emulateNetworkConditions', slow);
  await player.visit();
  await player.page.locator('progress[value^="0."]').waitFor();
  await player.page.locator('#splash').waitFor({ state: 'hidden' });
  await player.sees('mode', 'walk');
});

const FAULTS = {
  missing: [(content, send, response) => response.writeHead(404).end(), 'is missing'],
  halved: [(content, send) => send(content.subarray(0, content.length / 2)), 'is cut short'],
  broken: [(content, send, response) => {
    response.writeHead(200, { 'Content-Length': content.length });
    response.write(content.subarray(0, content.length / 2), () => response.destroy());
  }, 'did not arrive whole'],
  replaced: [(content, send, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<p>Oops'), 'is missing'],
};

playerTest('a file of the site that is missing or cut short is named', DESKTOP, async (player) => {
  const names = ['mazewalk.wasm', 'mazewalk.js', 'mazewalk.worker.js', 'main.js', 'touch.js',
    'style.css', 'sizes.json'];
  for (const name of names) {
    for (const [fault, words] of Object.values(FAULTS)) {
      player.host.faults = { [name]: fault };
      await player.visit();
      assert.match(await player.failure(), new RegExp(`${name} ${words}`));
    }
  }
  player.host.faults = { 'index.html': FAULTS.halved[0] };
  await player.visit();
  assert.match(await player.failure(), /index\.html is cut short/);
  player.host.faults = { 'loader.js': FAULTS.missing[0] };
  await player.visit();
  await player.page.getByText('loader.js has not run').waitFor();
  assert.deepEqual(player.complaints.splice(0).filter((text) => !/load|MIME/.test(text)), []);
});

playerTest('a download that stalls is given up', DESKTOP, async (player) => {
  player.host.faults = {
    'mazewalk.wasm': (content, send, response) => response.write(content.subarray(0, 100_000)),
  };
  await player.page.clock.install();
  await player.visit();
  await player.page.locator('progress[value^="0."]').waitFor();
  await player.page.clock.fastForward(31_000);
  assert.match(await player.failure(), /mazewalk\.wasm has stopped arriving/);
});

function grantMemory(player, mebibytes) {
  return player.page.addInitScript((pages) => {
    WebAssembly.Memory = class extends WebAssembly.Memory {
      constructor(sizes) {
        if (sizes.maximum > pages) {
          throw new RangeError('Out of memory');
        }
        super(sizes);
      }
    };
  }, mebibytes * 16);
}

playerTest('it makes do with less memory, and its limits follow', DESKTOP, async (player) => {
  await grantMemory(player, 300);
  await player.visit('binary-tree-square-44000x44000-s1');
  assert.match(await player.failure(), /only 256 MiB can be had$/m);
  await player.page.getByRole('button', { name: 'Walk another maze' }).click();
  await player.sees('mode', 'walk');
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(129).fill(new Blob([new Uint8Array(2 ** 20)])), 'a.png'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await player.sees('notice', 'a.png: it is larger than 128 MiB', '^=');
});

playerTest('with too little memory, it says so', DESKTOP, async (player) => {
  await grantMemory(player, 100);
  await player.visit();
  assert.match(await player.failure(), /would not give this page 128 MiB/);
});

playerTest('with no WebGL 2, it says so', DESKTOP, async (player) => {
  await player.page.addInitScript(() => HTMLCanvasElement.prototype.getContext = () => null);
  await player.visit();
  assert.match(await player.failure(), /no WebGL 2/);
});

playerTest('with too old a WebAssembly, it says so', DESKTOP, async (player) => {
  await player.page.addInitScript(() => WebAssembly.validate = () => false);
  await player.visit();
  assert.match(await player.failure(), /needs WebAssembly with threads and SIMD/);
});

playerTest('a crash on a worker is told', DESKTOP, async (player) => {
  await player.play(MAZE);
  // Those that are waiting for work inside the program cannot answer.
  await Promise.any(player.page.workers().map((worker) =>
    worker.evaluate(() => void setTimeout(() => { throw new Error('a broken worker'); }))));
  assert.match(await player.failure(), /has stopped.*a broken worker/s);
  await player.page.close();
  assert.match(player.complaints.splice(0).join(), /a broken worker/);
});

playerTest('a lost context is explained, and the game goes on with it', DESKTOP, async (player) => {
  await player.play('backtracker-square-90x1-s1');
  await player.hold('w', ({ cell }) => cell[0] > 0);
  const loser = await player.page.evaluateHandle(
    () => document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'));
  await loser.evaluate((extension) => extension.loseContext());
  assert.match(await player.failure(), /graphics were lost/);
  await loser.evaluate((extension) => extension.restoreContext());
  await player.page.locator('#splash').waitFor({ state: 'hidden' });
  assert.ok((await player.report()).cell[0] > 0);
  assert.ok(await player.shareOfScreen((red, _, blue) => red > blue + 20) > 0.2, 'stone is warm');
});

playerTest('a bad ID is quoted as text, and another maze is offered', DESKTOP, async (player) => {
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

playerTest('a maze that fits, but whose route does not, can be walked', DESKTOP, async (player) => {
  await player.play('binary-tree-square-44000x44000-s1');
  await player.sees('notice', 'cannot find the route: out of memory');
  await player.hold('w', ({ cell }) => cell[0] + cell[1] > 0);
});

playerTest('the address changes the maze without a reload', DESKTOP, async (player) => {
  const { page } = player;
  const enter = (id) => page.evaluate((hash) => location.hash = hash, id);
  await player.visit('prim-square-5x5-s1-from9.9');
  await player.failure();
  await page.evaluate('window.isFirstLoad = true');
  await page.getByRole('button', { name: 'Walk another maze' }).click();
  await player.sees('id', 'backtracker-square-', '^=');
  await enter(MAZE);
  await player.sees('id', MAZE);
  await enter('prom-square-5x5-s1');
  await player.sees('notice', 'prom', '*=');
  assert.equal(await page.evaluate('location.hash'), `#${MAZE}`);
  await enter('prim-hex-7x5-s2');
  await player.sees('id', 'prim-hex-7x5-s2');
  await page.evaluate('history.back()');
  await player.sees('id', MAZE);
  assert.ok(await page.evaluate('window.isFirstLoad'));
});

playerTest('a link opens with the punctuation that followed it', DESKTOP, async (player) => {
  await player.play(`${MAZE}).`);
  assert.equal(player.page.url(), `${player.address}#${MAZE}`);
  await player.press('Escape');
  await player.sees('mode', 'menu');
  await player.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, `(${player.address}#prim-hex-7x5-s2),`);
  await player.press('Enter');
  await player.sees('id', 'prim-hex-7x5-s2');
});
