// The program's file system, which is in memory.
export const OPENED = '/opened/'; // files that the player has picked or dropped
export const SMALL_FILE = 2 ** 20; // bytes that can be copied without holding up a frame

const PIECE = 8 * SMALL_FILE;

let fs = null;
let onChange = () => {};
let unlinkQuietly = null;

export const exists = (path) => fs.analyzePath(path).exists;
export const sizeOf = (path) => fs.stat(path).size;
export const readBytes = (path) => fs.readFile(path);
export const readText = (path) => fs.readFile(path, { encoding: 'utf8' });

export function remove(path) {
  if (exists(path)) {
    unlinkQuietly(path);
  }
}

// Takes over `bytes`. If the program has the older file open, it goes on reading that.
export function write(path, bytes, modified = Date.now()) {
  remove(path);
  fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  fs.writeFile(path, bytes, { canOwn: true });
  fs.utime(path, modified, modified);
}

async function readInPieces(path, size) {
  const stream = fs.open(path, 'r');
  const pieces = [];
  try {
    for (let at = 0; at < size; at += PIECE) {
      const bytes = new Uint8Array(Math.min(PIECE, size - at));
      fs.read(stream, bytes, 0, bytes.length);
      pieces.push(new Blob([bytes]));
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    fs.close(stream);
  }
  return new Blob(pieces);
}

// A copy for the database. Frames go on while a large one is made.
export async function readRecord(path) {
  const { size, mtime } = fs.stat(path);
  const contents = size <= SMALL_FILE ? readBytes(path) : await readInPieces(path, size);
  return { contents, modified: mtime.getTime() };
}

export async function writeRecord(path, { contents, modified }, isStillWanted) {
  const bytes = contents instanceof Blob ? new Uint8Array(await contents.arrayBuffer()) : contents;
  if (isStillWanted()) {
    write(path, bytes, modified);
  }
}

// Tells `listener` of each path that the program, and not this module, writes or removes.
export function watch(listener) {
  onChange = listener;
}

// The program writes a file under a temporary name and then renames it, so these two see it all.
export function attachFileSystem(programFs) {
  fs = programFs;
  const { rename, unlink } = fs;
  unlinkQuietly = unlink;
  fs.rename = (from, to) => {
    const replaced = fs.analyzePath(to).object;
    rename(from, to);
    // Emscripten 3.1.6 would keep it for ever, and find it again once the new file was removed.
    if (replaced && from !== to) {
      fs.destroyNode(replaced);
    }
    onChange(from);
    onChange(to);
  };
  fs.unlink = (path) => {
    unlink(path);
    onChange(path);
  };
}
