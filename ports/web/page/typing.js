// The clipboard, and a real text field for devices whose keyboard appears only for one.
import { call, listen, state } from './program.js';

const LONGEST_PASTE = 1000;

const dialog = document.getElementById('typing');
const field = dialog.querySelector('input');

export function askForId() {
  field.value = '';
  dialog.returnValue = '';
  dialog.showModal();
}

function paste(text) {
  call('paste', text.slice(0, LONGEST_PASTE));
}

async function readClipboard() {
  try {
    paste(await navigator.clipboard.readText());
  } catch {
    askForId();
  }
}

export function attachTyping() {
  listen('paste', readClipboard);
  listen('copy', (text) => navigator.clipboard.writeText(text)
    .catch(() => call('notify', 'The browser would not copy it; the ID is in the address')));
  addEventListener('paste', (event) => {
    if (!dialog.open && state.mode !== 'walk') {
      paste(event.clipboardData.getData('text'));
    }
  });
  dialog.addEventListener('close', () => {
    if (dialog.returnValue === 'use' && field.value) {
      paste(field.value);
      call('press_key', 'Enter', false, false, false);
      call('release_key', 'Enter');
    }
  });
}
