// Small files that have yet to reach IndexedDB wait in localStorage, the only store that a closing
// page is sure to write. A file here is newer than the database's. mazewalk 0.1.0 kept its settings
// and games under the same keys, so they move into the database in the same way.
const PREFIX = 'mazewalk:';

// It holds only text, so each byte becomes a character.
const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const pathOf = (key) => key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null;

// A browser may forbid localStorage or find it full, and the database may still work.
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const textOf = (path) => attempt((store) => store.getItem(PREFIX + path));

export const paths = () => (attempt(Object.keys) ?? []).map(pathOf).filter(Boolean);

export function read(path) {
  const text = textOf(path);
  return text === null ? null : { contents: toBytes(text), modified: Date.now() };
}

export function write(path, bytes) {
  attempt((store) => store.setItem(PREFIX + path, toText(bytes)));
}

// Runs `update`, which changes the file in the database, and then drops the entry that it outdates.
export async function supersede(path, update) {
  const before = textOf(path);
  await update();
  if (textOf(path) === before) {
    attempt((store) => store.removeItem(PREFIX + path));
  }
}

// For changes that other tabs make.
export function watch(listener) {
  addEventListener('storage', ({ key }) => pathOf(key) && listener(pathOf(key)));
}
