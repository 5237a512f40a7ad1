// Loads the game, joins it to the page, and runs its frames.
import { followAddress, idInAddress, reloadWithoutId } from './address.js';
import { attachButtons } from './buttons.js';
import { RELOAD, Setback, raiseCurtain, showFailure, showWaiting } from './curtain.js';
import { attachFiles, forgetOpenedFiles, restoreOpenedFiles } from './files.js';
import { attachKeyboard } from './keyboard.js';
import { attachMouse } from './mouse.js';
import { call, listen, show, startProgram, state, stop, stopped } from './program.js';
import { attachStorage } from './storage.js';
import { attachSurface, canvas } from './surface.js';
import { attachTouch } from './touch.js';
import { askForId, attachTyping } from './typing.js';

const ANOTHER_MAZE = { label: 'Walk another maze', act: reloadWithoutId };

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
    askForId();
  }
}

function attachInput() {
  const noteDevice = (event) => show('device', event.pointerType === 'mouse' ? 'mouse' : 'touch');
  show('device', matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  addEventListener('pointerdown', noteDevice, { capture: true });
  canvas.addEventListener('click', finishClick);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  attachKeyboard();
  attachMouse();
  attachTouch();
  attachButtons();
  attachTyping();
}

function surviveLostContext() {
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // which asks for it back
    if (stopped) {
      return;
    }
    call('lose_context');
    showFailure(new Setback('The graphics were lost',
      'The browser took WebGL away from this page. The game will go on if it comes back, '
      + 'and your place is saved if you reload.', RELOAD));
  });
  canvas.addEventListener('webglcontextrestored', () => {
    if (call('regain_context') && state.mode) {
      raiseCurtain();
    }
  });
}

function listenToProgram() {
  const stopFor = (...reason) => stop(new Setback(...reason));
  listen('failed', (words) => stopFor('mazewalk has stopped', words, RELOAD));
  listen('refused', (words) => stopFor('This maze cannot be opened', words, ANOTHER_MAZE));
  listen('quit', () => stopFor('Goodbye', 'You can close this tab, and go on another time.',
    { ...RELOAD, label: 'Go on now' }));
  listen('title', (title) => document.title = title);
  for (const topic of ['notice', 'focus']) {
    listen(topic, (words) => document.getElementById('spoken').textContent = words);
  }
}

async function start() {
  listenToProgram();
  const fs = await startProgram(canvas);
  attachStorage(fs);
  await restoreOpenedFiles(fs);
  attachInput();
  attachSurface();
  attachFiles(fs);
  followAddress();
  surviveLostContext();
  listen('begun', (name) => {
    raiseCurtain();
    forgetOpenedFiles(fs, name);
  });
  const id = idInAddress();
  showWaiting('Carving the maze…', id ? ANOTHER_MAZE : undefined);
  call('start');
  call('visit', id);
  everyFrame();
}

start().catch(stop);
