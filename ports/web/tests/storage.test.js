// Games and settings outlast reloads, crashes, other tabs, full disks and the last release.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DESKTOP, playerTests } from './harness.js';

const playerTest = playerTests();
const SMALL = { viewport: { width: 360, height: 340 } };
const CORRIDOR = 'backtracker-square-900x1-s1';
const OTHER = 'backtracker-square-800x1-s2';
const DATA = '/home/web_user/.local/share/mazewalk/';
const SETTINGS = '/home/web_user/.config/mazewalk/settings.json';
const TILE = 1024;

const released = (name) =>
  readFileSync(new URL(`../../../tests/stored/version-1/profile/${name}`, import.meta.url));

// A gzip stream ends with the CRC-32 and the length.
const checksum = (...parts) => gzipSync(Buffer.concat(parts), { level: 0 }).subarray(-8, -4);

// A .maze file of 8 × `tilesDown` tiles, with no ID, and one corridor along the top.
// With up to 8 tiles down the game holds it in memory and saves a copy; with more it does not.
function corridorFile(tilesDown, length = 800) {
  const header = Buffer.alloc(72);
  header.writeUInt32LE(1, 4);
  header.writeUInt32LE(8 * TILE, 8);
  header.writeUInt32LE(tilesDown * TILE, 16);
  header.writeUInt32LE(length, 56);
  const preamble = Buffer.from('\x89MAZE\r\n\x1a\x01\0\0\0', 'latin1');
  const tiles = Array.from({ length: 8 * tilesDown }, (_, index) => {
    const number = Buffer.alloc(8);
    number.writeUInt32LE(index);
    const planes = Buffer.alloc(TILE * TILE / 4).fill(0xFF, 0, index === 0 ? length / 8 : 0);
    return [planes, checksum(checksum(header), number, planes)];
  });
  return Buffer.concat([preamble, checksum(preamble), header, checksum(header), ...tiles.flat()]);
}

// Gives the column at which the player has come to rest.
async function walkOn(player, cells = 2) {
  const from = (await player.report()).cell[0];
  await player.hold('w', ({ cell }) => cell[0] >= from + cells);
  await player.press('Escape');
  await player.sees('mode', 'menu');
  return (await player.report()).cell[0];
}

async function openFile(player, name, content) {
  await player.drop(name, content);
  await player.until(async ({ cell }) => cell[0] === 0
    && (await player.state()).title === `mazewalk - ${name}`);
  await player.sees('mode', 'walk');
}

const column = async (player) => (await player.report()).cell[0];
const notices = (player) => player.page.evaluate('notices');

function storedPaths(player) {
  return player.page.evaluate(async () => (await import('./database.js')).paths());
}

function storedGames(player) {
  return player.page.evaluate(async () => {
    const database = await import('./database.js');
    const journal = await import('./journal.js');
    const paths = [...await database.paths(), ...journal.paths()];
    const records = await Promise.all(paths.filter((path) => /games\/.*json$/.test(path))
      .map((path) => journal.read(path) ?? database.read(path)));
    return records.map((record) => JSON.parse(new TextDecoder().decode(record?.contents) || '{}'));
  });
}

function untilStored(player, name, least) {
  return player.until(async () => (await storedGames(player))
    .some((game) => game.name?.endsWith(name) && game.cell[0] >= least));
}

async function changeSetting(player, title) {
  await player.focusSetting(title);
  await player.press('ArrowLeft');
  const row = await player.row();
  await player.press('Escape', 'Escape');
  await player.sees('mode', 'walk');
  return row;
}

async function readSetting(player, title) {
  await player.focusSetting(title);
  const row = await player.row();
  await player.press('Escape', 'Escape');
  return row;
}

// From the next page on, the database refuses the paths that match.
function refuseWrites(player, pattern) {
  return player.page.addInitScript((source) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, path) {
      if (new RegExp(source).test(path)) {
        throw new DOMException('it is full', 'QuotaExceededError');
      }
      return put.call(this, value, path);
    };
  }, pattern.source);
}

playerTest('closing straight after a move keeps it, even if the database is too slow', SMALL,
  async (player) => {
    await player.play(CORRIDOR);
    await player.page.evaluate(() => IDBDatabase.prototype.transaction = () =>
      ({ objectStore: () => ({ put() {}, count() {}, delete() {} }) })); // it never completes
    const reached = await walkOn(player);
    const later = await player.newTab();
    const closed = player.page.waitForEvent('close'); // which close() does not wait for here
    await player.page.close({ runBeforeUnload: true });
    await closed;
    await later.play();
    assert.equal((await later.report()).id, CORRIDOR);
    assert.equal(await column(later), reached);
    await untilStored(later, CORRIDOR, reached);
    await later.until(() => later.page.evaluate('localStorage.length === 0'));
  });

playerTest('a crashed tab has kept its game', SMALL, async (player) => {
  await player.play(CORRIDOR);
  const reached = await walkOn(player);
  await untilStored(player, CORRIDOR, reached);
  const crashed = player.page.waitForEvent('crash');
  player.devtools.send('Page.crash').catch(() => {});
  await crashed;
  const later = await player.newTab();
  await later.play();
  assert.equal(await column(later), reached);
}, { chromiumOnly: true });

playerTest('an idle tab undoes nothing, and sees what another stored', SMALL, async (idle) => {
  await idle.play(CORRIDOR);
  await walkOn(idle);
  await idle.press('Escape');
  const busy = await idle.newTab();
  await busy.play(OTHER);
  const theme = await changeSetting(busy, 'Theme');
  const reached = await walkOn(busy, 3);
  await busy.page.close({ runBeforeUnload: true });

  await idle.page.bringToFront();
  await untilStored(idle, OTHER, reached);
  const volume = await changeSetting(idle, 'Volume');
  await idle.page.evaluate((id) => location.hash = id, OTHER);
  await idle.until(({ id, cell }) => id === OTHER && cell[0] === reached);
  await idle.reload();
  assert.equal(await readSetting(idle, 'Theme'), theme);
  assert.equal(await readSetting(idle, 'Volume'), volume);
});

playerTest('a tab that is only opened and closed leaves the latest game the latest', SMALL,
  async (busy) => {
    await busy.play(CORRIDOR);
    await untilStored(busy, CORRIDOR, await walkOn(busy));
    const idle = await busy.newTab();
    await idle.play();
    await idle.press('Escape');
    await busy.page.bringToFront();
    await busy.press('Escape');
    const reached = await walkOn(busy);
    await busy.page.close({ runBeforeUnload: true });
    await idle.page.bringToFront();
    await untilStored(idle, CORRIDOR, reached);
    await idle.reload();
    assert.equal(await column(idle), reached);
  });

playerTest('a maze whose copy is larger than localStorage outlasts a reload', SMALL,
  async (player) => {
    await player.play(CORRIDOR);
    await openFile(player, 'large', corridorFile(7));
    const reached = await walkOn(player);
    await player.reload();
    assert.equal(await player.page.title(), 'mazewalk - large');
    assert.equal(await column(player), reached);
  });

playerTest('files that are read in place stay while a game needs them, even with one name', SMALL,
  async (player) => {
    await player.play(CORRIDOR);
    await openFile(player, 'looked-at.maze', corridorFile(1));
    await openFile(player, 'huge.maze', corridorFile(9, 800));
    const first = await walkOn(player, 5);
    await openFile(player, 'huge.maze', corridorFile(9, 400));
    const second = await walkOn(player, 1);
    await player.reload();
    assert.equal(await column(player), second);
    const opened = (await storedPaths(player)).filter((path) => path.startsWith('/opened/'));
    assert.deepEqual(opened.map((path) => path.split('/').pop()), ['huge.maze', 'huge.maze']);
    await player.press('Escape');
    await player.choose('Continue');
    await player.choose('huge.maze');
    await player.until(({ cell }) => cell[0] === first);
  });

playerTest('a maze that does not fit is told of at once, and blocks nothing else', SMALL,
  async (player) => {
    await player.recordNotices();
    await refuseWrites(player, /\.maze$/);
    await player.play(CORRIDOR);
    const reached = await walkOn(player);
    await openFile(player, 'large', corridorFile(1));
    await walkOn(player);
    await player.press('Escape');
    await player.until(async () => /^This game cannot be kept: the browser has no room left/m
      .test(await notices(player)));
    const volume = await changeSetting(player, 'Volume');
    await player.reload();
    assert.deepEqual([(await player.report()).id, await column(player)], [CORRIDOR, reached]);
    assert.equal(await readSetting(player, 'Volume'), volume);
    assert.doesNotMatch(await notices(player), /damaged/);
  });

playerTest('with no storage at all, it says so, and play goes on', SMALL, async (player) => {
  await player.recordNotices();
  await player.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('access is denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  });
  await player.play(CORRIDOR);
  await player.hold('w', async () =>
    /This game cannot be kept: .*access is denied/.test(await notices(player)));
});

// Leaves the stores as 0.1.0 did: `kept` in localStorage, and `opened` in IDBFS.
function storeAsReleased(player, kept, opened = {}) {
  const asText = (files) => Object.entries(files)
    .map(([path, content]) => [path, Buffer.from(content).toString('base64')]);
  return player.withoutGame(async ([texts, files]) => {
    texts.forEach(([path, text]) => localStorage.setItem(`mazewalk:${path}`, atob(text)));
    const request = indexedDB.open('/opened', 21);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('FILE_DATA');
      store.createIndex('timestamp', 'timestamp');
      for (const [path, text] of files) {
        const contents = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
        store.put({ timestamp: new Date(), mode: 0o100666, contents }, path);
      }
    };
    await new Promise((resolve) => request.onsuccess = resolve);
    request.result.close();
  }, [asText(kept), asText(opened)]);
}

async function requireOldStoresEmptied(player) {
  await player.until(() => player.page.evaluate(async () => localStorage.length === 0
    && (await indexedDB.databases()).every(({ name }) => name !== '/opened')));
  await player.until(async () => !/\/saved-/.test(await storedPaths(player)));
}

playerTest('what 0.1.0 kept in localStorage opens whole', DESKTOP, async (player) => {
  const [copy, time] = ['saved-a028eb4d62339e17.maze', 'best-times/4e65f3fc375f10de.json'];
  await storeAsReleased(player, {
    [SETTINGS]: released('settings.json').toString().replace('"high"', '"low"'),
    [`${DATA}saved-game.json`]: released('saved-file-game.json'),
    [DATA + copy]: released(copy),
    [DATA + time]: released(time),
  });
  for (let visit = 0; visit < 2; visit++) {
    await player.play();
    assert.equal(await player.page.title(), 'mazewalk - Zoë\'s maze.txt');
    assert.deepEqual((await player.report()).cell, [3, 1]);
    assert.equal(await readSetting(player, 'Volume'), 'Volume 25%');
    await requireOldStoresEmptied(player);
    assert.ok((await storedPaths(player)).includes(DATA + time));
  }
});

playerTest('a game of 0.1.0 in a file that it read in place goes on', SMALL, async (player) => {
  const path = '/opened/huge.maze';
  const game = {
    ...JSON.parse(released('saved-file-game.json')), copy: undefined, name: path, file: path,
    start: [0, 0], goal: [800, 0], cell: [2, 0], began_at: [0, 0], trail: [[0, 0], [1, 0], [2, 0]],
  };
  await storeAsReleased(player, { [`${DATA}saved-game.json`]: JSON.stringify(game) },
    { [path]: corridorFile(9) });
  for (let visit = 0; visit < 2; visit++) {
    await player.play();
    assert.equal(await player.page.title(), 'mazewalk - huge.maze');
    assert.equal(await column(player), 2);
    await requireOldStoresEmptied(player);
  }
});

playerTest('damaged settings are reported without their folder', SMALL, async (player) => {
  await storeAsReleased(player, { [SETTINGS]: '{"vers' });
  await player.recordNotices();
  await player.play(CORRIDOR);
  await player.until(async () =>
    /^settings\.json was damaged .* as settings\.json\.damaged$/m.test(await notices(player)));
});
