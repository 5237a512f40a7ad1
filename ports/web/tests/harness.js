// Serves the built site on localhost, and plays it in Chromium, or with ENGINE=firefox in Firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { after, before, test } from 'node:test';
import { chromium, firefox } from 'playwright-core';

export const SITE = new URL('../../../build-web/site/', import.meta.url);
const FOLDER = '/games/mazewalk/';
const BLANK = 'blank.html'; // a page of the same origin, with nothing but an icon
const ICON = '<link rel="icon" href="mazewalk.svg">';
export const FINGER = 44; // the least size of anything to tap
const PATIENCE = Number(process.env.PATIENCE ?? 120_000); // milliseconds

const IN_FIREFOX = process.env.ENGINE === 'firefox';

const TYPES = {
  '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml',
};
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp',
};

// Small, since WebGL runs in software here.
export const DESKTOP = { viewport: { width: 640, height: 400 } };
export const PORTRAIT = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE = { ...PORTRAIT, viewport: { width: 390, height: 720 } };
export const LANDSCAPE = { ...PORTRAIT, viewport: { width: 640, height: 340 } };

// `host.faults` gives, by a file's name, a function that answers for it instead of `send`.
export async function serve(host) {
  const server = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || 'index.html';
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    const headers = { 'Content-Type': type, ...host.isolating !== false && ISOLATION };
    const send = (content) => response.writeHead(200, headers).end(content);
    try {
      assert.match(request.url, new RegExp(`^${FOLDER}[\\w.-]*$`));
      const content = name === BLANK ? ICON : await readFile(new URL(name, SITE));
      (host.faults?.[name] ?? send)(content, send, response);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

function findProgram(name) {
  return execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
}

export function launch() {
  // Playwright drives an ordinary Firefox through WebDriver BiDi. It has WebGL only on a display.
  if (IN_FIREFOX) {
    return firefox.launch({
      channel: 'moz-firefox', executablePath: process.env.FIREFOX ?? findProgram('firefox-esr'),
      headless: false, firefoxUserPrefs: { 'webgl.force-enabled': true },
    });
  }
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram('chromium'),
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
    player.host = host;
    player.context.on('request', (request) => {
      if (!request.url().startsWith(player.address) && !request.url().startsWith('blob:')) {
        player.complaints.push(`asked for ${request.url()}`);
      }
    });
    await player.openPage();
    return player;
  }

  async openPage() {
    this.page = await this.context.newPage();
    this.devtools = IN_FIREFOX ? null : await this.context.newCDPSession(this.page);
    this.page.on('filechooser', () => {}); // so that it is intercepted from the start
    this.page.on('pageerror', (error) =>
      this.complain(`${error.name}: ${error.message}\n${error.stack}`));
    this.page.on('console', (message) => {
      // WebGL reports misuse as a warning.
      if (message.type() === 'error' || /INVALID_/.test(message.text())) {
        this.complain(message.text());
      }
    });
  }

  // In Firefox, Playwright adds a style of its own for each screenshot, which the page forbids.
  complain(text) {
    if (!(IN_FIREFOX && /blocked an inline style/.test(text))) {
      this.complaints.push(text);
    }
  }

  // The same player, in another tab.
  async newTab() {
    const tab = Object.assign(new Player(), this);
    await tab.openPage();
    return tab;
  }

  // Runs a function on the site's origin, with the game closed.
  async withoutGame(work, argument) {
    await this.page.goto(this.address + BLANK);
    return this.page.evaluate(work, argument);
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

  // Every notice that the next page will show is in its `window.notices`.
  recordNotices() {
    return this.page.addInitScript(() => {
      window.notices = '';
      new MutationObserver(() => window.notices += `${document.body.dataset.notice}\n`)
        .observe(document, { subtree: true, attributeFilter: ['data-notice'] });
    });
  }

  async failure() {
    const splash = this.page.locator('#splash[data-state="failed"]');
    await splash.waitFor();
    return splash.innerText();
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

  // The times are given, so that a slow machine cannot part the two taps.
  async doubleTap(x, y) {
    const began = Date.now() / 1000;
    for (const [step, type] of ['Start', 'End', 'Start', 'End'].entries()) {
      const touchPoints = type === 'Start' ? [{ x, y }] : [];
      await this.devtools.send('Input.dispatchTouchEvent',
        { type: `touch${type}`, touchPoints, timestamp: began + step * 0.06 });
      await this.report();
    }
  }

  async middleOf(name) {
    const box = await this.page.getByRole('button', { name, exact: true }).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  drop(name, content) {
    return this.page.evaluate(([fileName, encoded]) => {
      const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], fileName));
      document.querySelector('canvas')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, Buffer.from(content).toString('base64')]);
  }

  // Opens the menu's settings, at that row.
  async focusSetting(title) {
    await this.press('Escape');
    await this.choose('Settings');
    await this.focusRow(title);
  }

  tap(name) {
    return this.page.getByRole('button', { name, exact: true }).tap();
  }

  async row() {
    await this.report();
    return (await this.state()).focus.replace(/^.*?: /, '');
  }

  // These find a row of the menu by how it begins.
  async focusRow(title) {
    for (let tries = 0; !(await this.row()).startsWith(title); tries++) {
      assert.ok(tries < 20, `the menu has no row called ${title}`);
      await this.press('ArrowDown');
    }
  }

  // Presses each of those rows in turn.
  async choose(...titles) {
    for (const title of titles) {
      await this.focusRow(title);
      await this.press('Enter');
    }
  }

  // Scrolls until the row shows in the first column, and gives a point on its title.
  async findRow(title) {
    const { width, height } = this.page.viewportSize();
    const x = width / 2 - 130;
    for (let screenful = 0; screenful < 4; screenful++) {
      for (let y = 40; y < height; y += FINGER) {
        await this.touch('Start', [x, y]);
        const row = await this.row();
        await this.touch('Cancel');
        if (row.startsWith(title) && y > 100) {
          return [x, y];
        }
      }
      await this.swipe([x, height / 2 + 1.6 * FINGER], [x, height / 2 - 1.6 * FINGER]);
    }
    assert.fail(`the menu has no row called ${title}`);
  }

  async tapRow(title) {
    await this.page.touchscreen.tap(...await this.findRow(title));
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

  // The share of the screen's pixels, or of those in `clip`, for which the function holds of
  // (red, green, blue).
  async shareOfScreen(holds, clip) {
    const picture = await this.page.screenshot({ clip });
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

// Gives a file its way to declare tests. Each fails if its page complains in the console. The
// options are those of serve(), and `chromiumOnly` for a test that Firefox cannot run.
export function playerTests() {
  let browser;
  before(async () => browser = await launch());
  after(() => browser.close());
  return (name, device, act, options = {}) => {
    const skip = IN_FIREFOX && (options.chromiumOnly ?? false);
    test(name, { skip }, async () => {
      const player = await Player.create(browser, device, { ...options });
      try {
        await act(player);
        assert.deepEqual(player.complaints, []);
      } finally {
        await player.leave();
      }
    });
  };
}
