// Keeps the canvas as sharp as the display, and tells the game which part the buttons leave free.
import { call, listen, state } from './program.js';

const FINEST = 2; // pixels a point; phones have more, at a cost and for no gain that shows

export const canvas = document.querySelector('canvas');
const clearing = document.getElementById('clearing');

const density = () => Math.min(devicePixelRatio, FINEST);

export function point(kind, { clientX, clientY }, clicks = 0) {
  call(kind, clientX * density(), clientY * density(), clicks);
}

export function measureSurface() {
  const { left, top, right, bottom } = clearing.getBoundingClientRect();
  const inPixels = (...lengths) => lengths.map((length) => Math.round(length * density()));
  call('resize', ...inPixels(canvas.clientWidth, canvas.clientHeight), density(),
    state.device === 'touch');
  call('cover', ...inPixels(left, top, canvas.clientWidth - right, canvas.clientHeight - bottom));
}

// Moving to another display changes the density and no size.
function watchDensity() {
  measureSurface();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
    .addEventListener('change', watchDensity, { once: true });
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => call('notify', 'The browser would not fill the screen'));
}

export function attachSurface() {
  const observer = new ResizeObserver(measureSurface);
  observer.observe(canvas);
  observer.observe(clearing);
  watchDensity();
  listen('device', measureSurface);
  listen('fullscreen', toggleFullScreen);
}
