// Files come in by the picker, a drop, the camera or the clipboard, and those saved are downloads.
import * as files from './filesystem.js';
import { isDrawing, needsBrowser, redraw } from './pictures.js';
import { call, listen, memoryLimit } from './program.js';
import { storeInAdvance } from './storage.js';

const picker = document.getElementById('picker');
const camera = document.getElementById('camera');

async function passToProgram(file) {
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

// What the browser cannot decode goes to the program as it is, which names its kind.
async function open(file, isPhoto = false) {
  try {
    await passToProgram(isPhoto || needsBrowser(file) ? await redraw(file) : file);
  } catch {
    if (isDrawing(file)) {
      call('notify', `${file.name}: this SVG is damaged; copy or save it again`);
    } else {
      await passToProgram(file);
    }
  }
}

// A phone has no key to paste with.
async function openFromClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    const type = item?.types.find((name) => name.startsWith('image/'));
    if (type) {
      await open(new File([await item.getType(type)], 'Pasted picture', { type }));
    } else {
      call('notify', 'There is no picture on the clipboard; copy one first');
    }
  } catch {
    call('notify', 'The browser would not paste it; save the picture, and open that file');
  }
}

function openOnChange(input, isPhoto) {
  input.addEventListener('change', () => {
    if (input.files.length > 0) {
      open(input.files[0], isPhoto);
    }
    input.value = ''; // so that the same file can be picked again
  });
}

const MEDIA_TYPES = {
  png: 'image/png', svg: 'image/svg+xml', stl: 'model/stl', glb: 'model/gltf-binary',
  maze: 'application/octet-stream', json: 'application/json',
};

function download(path) {
  const type = MEDIA_TYPES[path.slice(path.lastIndexOf('.') + 1)];
  const link = document.createElement('a');
  link.download = path.slice(path.lastIndexOf('/') + 1);
  link.href = URL.createObjectURL(new Blob([files.readBytes(path)], { type }));
  link.click();
  files.remove(path);
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // Safari first asks the player
}

export function attachFiles() {
  const openFirst = (list) => list.length > 0 && open(list[0]);
  listen('open', () => picker.click());
  listen('download', download);
  listen('photograph', () => camera.click());
  listen('paste-picture', openFromClipboard);
  openOnChange(picker, false);
  openOnChange(camera, true);
  addEventListener('paste', (event) => openFirst(event.clipboardData.files));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFirst(event.dataTransfer.files);
  });
}
