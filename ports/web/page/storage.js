// Keeps the program's own files, its settings and saved game, from one visit to the next. They go
// in localStorage, the only store that can be written while a page is closing.
import { call, listen } from './program.js';

const FOLDERS = ['/home/web_user/.config', '/home/web_user/.local'];
const PREFIX = 'mazewalk:';
const STORING_INTERVAL = 2000;

function* filesUnder(fs, folder) {
  for (const name of fs.readdir(folder).filter((entry) => entry !== '.' && entry !== '..')) {
    const path = `${folder}/${name}`;
    yield* fs.isDir(fs.stat(path).mode) ? filesUnder(fs, path) : [path];
  }
}

// It holds only text, so each byte becomes a character.
const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

// The program replaces a file and never alters one, so a new inode means a change.
function listInodes(fs) {
  const paths = FOLDERS.flatMap((folder) => [...filesUnder(fs, folder)]);
  return new Map(paths.map((path) => [path, fs.stat(path).ino]));
}

function storedFiles() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key.slice(PREFIX.length), text]);
  } catch {
    return []; // storing will fail too, and say so
  }
}

// Brings the files back, and gives a function that stores those that have changed since. That
// leaves alone what another tab has stored. It throws if the browser refuses.
function restoreFiles(fs) {
  FOLDERS.forEach((folder) => fs.mkdirTree(folder));
  for (const [path, text] of storedFiles()) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    fs.writeFile(path, toBytes(text));
  }
  let before = listInodes(fs);
  return function storeFiles() {
    const now = listInodes(fs);
    // Oldest first, so that a saved game is never stored without the maze that it names.
    for (const [path, inode] of [...now].sort(([, a], [, b]) => a - b)) {
      if (inode !== before.get(path)) {
        localStorage.setItem(PREFIX + path, toText(fs.readFile(path)));
      }
    }
    for (const path of before.keys()) {
      if (!now.has(path)) {
        localStorage.removeItem(PREFIX + path);
      }
    }
    before = now;
  };
}

export function attachStorage(fs) {
  const storeFiles = restoreFiles(fs);
  let refused = false;
  function store() {
    try {
      storeFiles();
      refused = false;
    } catch (error) {
      if (!refused) {
        call('notify', `The browser will not keep your game or settings: ${error.message}`);
      }
      refused = true;
    }
  }
  listen('begun', () => setInterval(store, STORING_INTERVAL));
  // This comes before a page is closed or reloaded, and may be the last that a phone lets it do.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) {
      call('save');
      store();
    }
  });
}
