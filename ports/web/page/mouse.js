// While walking, a click captures the mouse. The map and the menu borrow it, to point with.
import { call, listen, state } from './program.js';
import { canvas, point } from './surface.js';

const PIXELS_A_CLICK = 100;

let wanted = false;
let lent = false;
let scrolled = 0;

const isCaptured = () => document.pointerLockElement === canvas;

// For a moment after Esc the browser refuses, and the game goes on asking for a click.
function capture() {
  canvas.requestPointerLock()?.catch(() => {});
}

function followMode() {
  const walking = state.mode === 'walk';
  if (!walking && isCaptured()) {
    lent = true;
    document.exitPointerLock();
  } else if (walking && !isCaptured() && wanted && state.device === 'mouse') {
    capture();
  }
}

// The browser keeps to itself the Esc that frees the mouse.
function noticeCapture() {
  call('hold_mouse', isCaptured());
  if (isCaptured()) {
    lent = false;
    followMode();
  } else if (lent) {
    followMode();
  } else if (state.mode === 'walk') {
    call('act', 'menu');
  }
}

function press(event) {
  if (event.button !== 0 && state.mode !== 'map') {
    return;
  }
  if (state.mode !== 'walk') {
    canvas.setPointerCapture(event.pointerId);
    point(event.button === 0 ? 'press_pointer' : 'grab_map', event);
  } else if (!isCaptured()) {
    wanted = true;
    capture();
  }
}

function move(event) {
  if (isCaptured()) {
    call('look', event.movementX, event.movementY);
  } else if (state.mode !== 'walk') {
    point('move_pointer', event);
  }
}

// A touchpad sends fractions of a wheel's click, and smaller ones still for a pinch.
function scroll(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.ctrlKey ? 4 : 1);
  scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? pixels : pixels * PIXELS_A_CLICK;
  if (Math.abs(scrolled) >= PIXELS_A_CLICK / 2) {
    point('scroll', event, -Math.sign(scrolled));
    scrolled = 0;
  }
}

export function attachMouse() {
  const on = (type, handle) =>
    canvas.addEventListener(type, (event) => event.pointerType === 'mouse' && handle(event));
  on('pointerdown', press);
  on('pointermove', move);
  on('pointerup', (event) => point('release_pointer', event));
  canvas.addEventListener('wheel', scroll, { passive: false });
  document.addEventListener('pointerlockchange', noticeCapture);
  listen('mode', followMode);
}
