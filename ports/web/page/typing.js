// The clipboard, and a real text field for devices whose keyboard appears only for one.
import { LONGEST_DRAWING } from './address.js';
import { pressKey } from './keyboard.js';
import { call, listen, state } from './program.js';

const LONGEST_PASTE = LONGEST_DRAWING;

const dialog = document.getElementById('typing');
const [form, label, field, warning] = ['form', 'label', 'input', 'p']
  .map((name) => dialog.querySelector(name));
const ID_PROMPT = label.textContent;

// The text stays from one time to the next, until the game takes it or asks something else.
export function askForText() {
  const prompt = state.prompt || ID_PROMPT;
  if (prompt !== label.textContent) {
    label.textContent = prompt;
    field.value = '';
  }
  warning.textContent = '';
  dialog.showModal();
}

function paste(text) {
  call('paste', text.slice(0, LONGEST_PASTE));
}

async function readClipboard() {
  try {
    paste(await navigator.clipboard.readText());
  } catch {
    askForText();
  }
}

function submit(event) {
  event.preventDefault();
  paste(field.value);
  pressKey('Enter');
  call('frame');
  warning.textContent = state.warning;
  if (state.warning) {
    field.focus();
  } else {
    field.value = '';
    dialog.close();
  }
}

export function attachTyping() {
  listen('paste', readClipboard);
  listen('copy', (text) => navigator.clipboard.writeText(text)
    .catch(() => call('notify', 'The browser would not copy it; the ID is in the address')));
  addEventListener('paste', (event) => {
    if (!dialog.open && state.mode !== 'walk' && event.clipboardData.files.length === 0) {
      paste(event.clipboardData.getData('text'));
    }
  });
  form.addEventListener('submit', submit);
  dialog.querySelector('[type="button"]').addEventListener('click', () => dialog.close());
}
