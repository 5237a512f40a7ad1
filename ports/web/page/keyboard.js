// Keys go to the game by their place, under the names that src/ui/input/keys.c gives them.
import { call, show, tell } from './program.js';

const NAMES = {
  Backquote: '`', Backslash: '\\', BracketLeft: '[', BracketRight: ']', Comma: ',', Equal: '=',
  Minus: '-', Period: '.', Quote: '\'', Semicolon: ';', Slash: '/', IntlBackslash: 'World 1',
  Escape: 'Esc', PageUp: 'PgUp', PageDown: 'PgDn',
  ShiftLeft: 'Shift', ShiftRight: 'Right Shift', ControlLeft: 'Ctrl', ControlRight: 'Right Ctrl',
  NumpadAdd: 'Keypad +', NumpadSubtract: 'Keypad -', NumpadMultiply: 'Keypad *',
  NumpadDivide: 'Keypad /', NumpadDecimal: 'Keypad .',
};

function nameOf(code) {
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Keypad ');
}

function learnLabel(code, printed) {
  call('label_key', nameOf(code), printed.toUpperCase().codePointAt(0));
}

export function pressKey(name) {
  call('press_key', name, false, false, false);
  call('release_key', name);
}

// All but a few are left to the browser, which also turns Ctrl+V into a paste event.
function takeShortcut(event) {
  const letter = event.key.toLowerCase();
  if (letter === 'o') {
    event.preventDefault();
    tell('open');
  } else if (['c', 'q', 'y', 'z'].includes(letter)) {
    learnLabel(event.code, letter);
    call('press_key', nameOf(event.code), event.repeat, true, event.shiftKey);
    call('release_key', nameOf(event.code));
  }
}

function press(event) {
  if (document.querySelector('dialog[open], #splash:not([hidden])') || event.code === 'F5') {
    return;
  }
  show('device', 'mouse');
  const prints = [...event.key].length === 1;
  if (prints && !event.shiftKey && !event.altKey) {
    learnLabel(event.code, event.key);
  }
  if (event.metaKey || (event.ctrlKey && event.key !== 'Control')) {
    takeShortcut(event);
  } else if (!event.altKey) {
    event.preventDefault();
    call('press_key', nameOf(event.code), event.repeat, false, event.shiftKey);
    if (prints) {
      call('type', event.key.codePointAt(0));
    }
  }
}

export function attachKeyboard() {
  addEventListener('keydown', press);
  addEventListener('keyup', (event) => call('release_key', nameOf(event.code)));
  addEventListener('blur', () => call('release_all_keys'));
  // Other browsers reveal the layout only as its keys are pressed.
  navigator.keyboard?.getLayoutMap()
    .then((layout) => layout.forEach((printed, code) => learnLabel(code, printed)), () => {});
}
