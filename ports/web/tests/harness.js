// Serves the built site on localhost, and plays it in Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { after, before, test } from 'node:test';
import { chromium } from 'playwright-core';

export const SITE = new URL('../../../build-web/site/', import.meta.url);
const FOLDER = '/games/mazewalk/';
export const FINGER = 44; // the least size of anything to tap
const PATIENCE = Number(process.env.PATIENCE ?? 120_000); // milliseconds

const TYPES = {
  '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml',
};
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp',
};

// Small, since WebGL runs in software here.
export const DESKTOP = { viewport: { width: 640, height: 400 } };
export const PORTRAIT = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PORTRAIT, viewport: { width: 640, height: 340 } };

async function serve({ isolating = true, withheld }) {
  const server = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || 'index.html';
    try {
      assert.match(request.url, new RegExp(`^${FOLDER}[\\w.-]*$`));
      assert.notEqual(name, withheld);
      const content = await readFile(new URL(name, SITE));
      const type = TYPES[extname(name)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, ...isolating && ISOLATION }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM
      ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run',
      '--disable-background-networking', '--disable-component-update', '--disable-sync',
    ],
  });
}

// One player, with a browser profile and a host of their own.
export class Player {
  complaints = [];

  static async create(browser, device, host = {}) {
    const player = new Player();
    player.server = await serve(host);
    player.address = `http://127.0.0.1:${player.server.address().port}${FOLDER}`;
    player.context = await browser.newContext(device);
    player.context.setDefaultTimeout(PATIENCE);
    player.page = await player.context.newPage();
    player.devtools = await player.context.newCDPSession(player.page);
    player.page.on('filechooser', () => {}); // so that it is intercepted from the start
    player.watchForComplaints();
    return player;
  }

  watchForComplaints() {
    this.page.on('pageerror', (error) => this.complaints.push(error.stack));
    this.page.on('console', (message) => {
      // WebGL reports misuse as a warning.
      if (message.type() === 'error' || /INVALID_/.test(message.text())) {
        this.complaints.push(message.text());
      }
    });
    this.context.on('request', (request) => {
      if (!request.url().startsWith(this.address) && !request.url().startsWith('blob:')) {
        this.complaints.push(`asked for ${request.url()}`);
      }
    });
  }

  async leave() {
    await this.context.close();
    this.server.closeAllConnections();
    this.server.close();
  }

  async visit(id) {
    await this.page.goto('about:blank');
    await this.page.goto(this.address + (id ? `#${id}` : ''), { waitUntil: 'commit' });
  }

  async play(id) {
    await this.visit(id);
    await this.sees('mode', 'walk');
  }

  async reload() {
    await this.page.reload();
    await this.sees('mode', 'walk');
  }

  // Waits until the page's state has that value, or with '*=' contains it.
  sees(topic, value, comparison = '=') {
    return this.page.waitForSelector(`body[data-${topic}${comparison}${JSON.stringify(value)}]`,
      { state: 'attached' });
  }

  state() {
    return this.page.evaluate(() => ({ ...document.body.dataset }));
  }

  // Once what has been pressed so far has had its frame.
  report() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return (await import('./program.js')).report();
    });
  }

  async until(holds) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const report = await this.report();
      if (await holds(report)) {
        return report;
      }
      assert.ok(Date.now() < deadline, `${holds} never held of ${JSON.stringify(report)}`);
    }
  }

  async failure() {
    const curtain = this.page.locator('#curtain[data-state="failed"]');
    await curtain.waitFor();
    return curtain.innerText();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async hold(key, holds) {
    await this.page.keyboard.down(key);
    const report = await this.until(holds);
    await this.page.keyboard.up(key);
    return report;
  }

  // Every finger that is down, as [x, y]. None lifts them all.
  touch(type, ...places) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    return this.devtools.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  }

  tap(name) {
    return this.page.getByRole('button', { name, exact: true }).tap();
  }

  async row() {
    await this.report();
    return (await this.state()).focus.replace(/^.*?: /, '');
  }

  // These two find a row of the menu by how it begins.
  async focusRow(title) {
    for (let tries = 0; !(await this.row()).startsWith(title); tries++) {
      assert.ok(tries < 20, `the menu has no row called ${title}`);
      await this.press('ArrowDown');
    }
  }

  async tapRow(title) {
    const { width, height } = this.page.viewportSize();
    const x = width / 2 - 130; // on the titles, clear of any slider
    for (let screenful = 0; screenful < 4; screenful++) {
      for (let y = 40; y < height; y += FINGER) {
        await this.touch('Start', [x, y]);
        const row = await this.row();
        await this.touch('Cancel');
        if (row.startsWith(title) && y > 100) {
          return this.page.touchscreen.tap(x, y);
        }
      }
      await this.swipe([x, height / 2 + 1.6 * FINGER], [x, height / 2 - 1.6 * FINGER]);
    }
    assert.fail(`the menu has no row called ${title}`);
  }

  async swipe(from, to) {
    await this.touch('Start', from);
    await this.touch('Move', to);
    await this.report();
    await this.touch('End');
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  // The share of the screen's pixels for which the function holds of (red, green, blue).
  async shareOfScreen(holds) {
    const picture = await this.page.screenshot();
    const pixels = await this.page.evaluate(async (encoded) => {
      const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(bitmap.width / 2, bitmap.height / 2).getContext('2d');
      pen.drawImage(bitmap, 0, 0, pen.canvas.width, pen.canvas.height);
      return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data.join();
    }, picture.toString('base64'));
    const values = pixels.split(',').map(Number);
    let count = 0;
    for (let at = 0; at < values.length; at += 4) {
      count += holds(...values.slice(at, at + 3));
    }
    return count / (values.length / 4);
  }
}

// Gives a file its way to declare tests. Each fails if its page complains in the console.
export function scenes() {
  let browser;
  before(async () => browser = await launch());
  after(() => browser.close());
  return (name, device, act, host) => test(name, async () => {
    const player = await Player.create(browser, device, host);
    try {
      await act(player);
      assert.deepEqual(player.complaints, []);
    } finally {
      await player.leave();
    }
  });
}
