// Loads the game, joins it to the page, and runs its frames.
import { attachAddress, correctAddress, idInAddress, setAddress } from './address.js';
import { attachButtons } from './buttons.js';
import { RELOAD, PlayerError, hideSplash, showFailure, showWaiting } from './splash.js';
import { attachFiles } from './files.js';
import { attachFileSystem } from './filesystem.js';
import { attachHistory } from './history.js';
import { attachKeyboard } from './keyboard.js';
import { attachMouse } from './mouse.js';
import { call, listen, show, startProgram, state, stop, stopped } from './program.js';
import { attachStorage } from './storage.js';
import { attachSurface, canvas } from './surface.js';
import { attachTaps } from './taps.js';
import { attachTouch } from './touch.js';
import { askForText, attachTyping } from './typing.js';
import { attachUndo } from './undo.js';

const ANOTHER_MAZE = {
  label: 'Walk another maze',
  act() {
    setAddress('');
    followAddress();
  },
};

// It does not reload, since a phone may not grant the memory a second time.
function followAddress() {
  const id = idInAddress();
  if (stopped) {
    location.reload();
    return;
  }
  if (!state.mode) {
    showWaiting('Carving the maze…', id ? ANOTHER_MAZE : undefined);
  }
  if (!state.mode || (id && id !== state.id)) {
    call('visit', id);
  }
  correctAddress();
}

function everyFrame() {
  call('frame');
  if (!stopped) {
    requestAnimationFrame(everyFrame);
  }
}

// A browser grants the clipboard, the mouse and a phone's keyboard only during the click that asks.
function finishClick() {
  call('frame');
  if (state.mode === 'typing' && state.device === 'touch') {
    askForText();
  }
}

// A tap that slips makes no click, and the click of one that does not would take the focus away.
function finishTouch(event) {
  if (state.mode !== 'walk' && event.cancelable) {
    event.preventDefault();
    finishClick();
  }
}

function attachInput() {
  const noteDevice = (event) => show('device', event.pointerType === 'mouse' ? 'mouse' : 'touch');
  show('device', matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  addEventListener('pointerdown', noteDevice, { capture: true });
  canvas.addEventListener('click', finishClick);
  canvas.addEventListener('touchend', finishTouch);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  attachTaps();
  attachKeyboard();
  attachMouse();
  attachTouch();
  attachButtons();
  attachTyping();
  attachUndo();
}

function surviveLostContext() {
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // which asks for it back
    if (stopped) {
      return;
    }
    call('lose_context');
    showFailure(new PlayerError('The graphics were lost',
      'The browser took WebGL away from this page. The game will go on if it comes back, '
      + 'and your place is saved if you reload.', RELOAD));
  });
  canvas.addEventListener('webglcontextrestored', () => {
    if (call('regain_context') && state.mode) {
      hideSplash();
    }
  });
}

function listenToProgram() {
  const stopFor = (...reason) => stop(new PlayerError(...reason));
  listen('failed', (words) => stopFor('mazewalk has stopped', words, RELOAD));
  listen('refused', (words) =>
    showFailure(new PlayerError('This maze cannot be opened', words, ANOTHER_MAZE)));
  listen('begun', hideSplash);
  listen('quit', () => stopFor('Goodbye', 'You can close this tab, and go on another time.',
    { ...RELOAD, label: 'Go on now' }));
  listen('title', (title) => document.title = title);
  for (const topic of ['notice', 'focus']) {
    listen(topic, (words) => document.getElementById('spoken').textContent = words);
  }
}

async function start() {
  listenToProgram();
  attachFileSystem(await startProgram(canvas));
  await attachStorage();
  attachInput();
  attachSurface();
  attachFiles();
  attachAddress();
  attachHistory();
  surviveLostContext();
  call('start');
  listen('address-entered', followAddress);
  if (!stopped) {
    followAddress();
  }
  everyFrame();
}

start().catch(stop);
