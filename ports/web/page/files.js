// Files come in by the picker or a drop, and pictures go out as downloads.
import { call, listen } from './program.js';

// It lasts from visit to visit, since a saved game may name a file here.
const OPENED = '/opened';
const LARGEST_FILE = 512 * 2 ** 20;

const picker = document.getElementById('picker');

// With no IndexedDB, files still open, and only last as long as the page.
function synchronise(fs, fromStore) {
  return new Promise((resolve) => fs.syncfs(fromStore, resolve));
}

export async function restoreOpenedFiles(fs) {
  fs.mkdir(OPENED);
  fs.mount(fs.filesystems.IDBFS, {}, OPENED);
  await synchronise(fs, true);
}

export async function forgetOpenedFiles(fs, keptPath) {
  const paths = fs.readdir(OPENED).map((name) => `${OPENED}/${name}`);
  for (const path of paths.filter((each) => each !== keptPath && fs.isFile(fs.stat(each).mode))) {
    fs.unlink(path);
  }
  await synchronise(fs, false);
}

async function open(fs, file) {
  if (file.size > LARGEST_FILE) {
    call('notify', `${file.name}: it is larger than 512 MiB, the most that this page can hold`);
    return;
  }
  const path = `${OPENED}/${file.name}`;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // A maze that is open goes on reading the older file of this name.
    if (fs.analyzePath(path).exists) {
      fs.unlink(path);
    }
    fs.writeFile(path, bytes, { canOwn: true });
  } catch (error) {
    call('notify', `${file.name}: cannot read it: ${error.message}`);
    return;
  }
  await synchronise(fs, false);
  call('drop', path);
}

function download(fs, path) {
  const link = document.createElement('a');
  link.download = path.slice(path.lastIndexOf('/') + 1);
  link.href = URL.createObjectURL(new Blob([fs.readFile(path)], { type: 'image/png' }));
  link.click();
  fs.unlink(path);
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // Safari first asks the player
}

export function attachFiles(fs) {
  const openFirst = (files) => files.length > 0 && open(fs, files[0]);
  listen('open', () => picker.click());
  listen('download', (path) => download(fs, path));
  picker.addEventListener('change', () => {
    openFirst(picker.files);
    picker.value = ''; // so that the same file can be picked again
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFirst(event.dataTransfer.files);
  });
}
