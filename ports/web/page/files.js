// Files come in by the picker or a drop, and pictures go out as downloads.
import * as files from './filesystem.js';
import { call, listen, memoryLimit } from './program.js';
import { storeInAdvance } from './storage.js';

const picker = document.getElementById('picker');

async function open(file) {
  const largest = memoryLimit() / 2;
  if (file.size > largest) {
    call('notify',
      `${file.name}: it is larger than ${largest / 2 ** 20} MiB, the most that this page can hold`);
    return;
  }
  // Each has a folder of its own, since a saved game may need another file of the same name.
  const path = `${files.OPENED}${crypto.randomUUID()}/${file.name}`;
  try {
    files.write(path, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    call('notify', `${file.name}: cannot read it: ${error.message}`);
    return;
  }
  call('drop', path);
  if (/\.maze$/i.test(path)) { // the one kind that the game may read in place
    storeInAdvance(path);
  }
}

function download(path) {
  const link = document.createElement('a');
  link.download = path.slice(path.lastIndexOf('/') + 1);
  link.href = URL.createObjectURL(new Blob([files.readBytes(path)], { type: 'image/png' }));
  link.click();
  files.remove(path);
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // Safari first asks the player
}

export function attachFiles() {
  const openFirst = (list) => list.length > 0 && open(list[0]);
  listen('open', () => picker.click());
  listen('download', download);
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
