// Keeps the canvas as sharp as the display, and tells the game which part the buttons leave free.
import { call, listen, state } from './program.js';

const FINEST = 2; // pixels a point; phones have more, at a cost and for no gain that shows

export const canvas = document.querySelector('canvas');
const freeArea = document.getElementById('free-area');
const touchGuides = [...document.querySelectorAll('#stick, #look-hint')];

const density = () => Math.min(devicePixelRatio, FINEST);

export function point(kind, { clientX, clientY }, clicks = 0) {
  call(kind, clientX * density(), clientY * density(), clicks);
}

export function measureSurface() {
  const { left, top, right, bottom } = freeArea.getBoundingClientRect();
  const inPixels = (...lengths) => lengths.map((length) => Math.round(length * density()));
  call('resize', ...inPixels(canvas.clientWidth, canvas.clientHeight), density(),
    state.device === 'touch');
  call('cover', ...inPixels(left, top, canvas.clientWidth - right, canvas.clientHeight - bottom));
  // A stick that is held has followed the thumb, and will return to where it was.
  for (const [index, guide] of touchGuides.entries()) {
    const { x, y, width, height } = guide.getBoundingClientRect();
    const shown = getComputedStyle(guide).visibility === 'visible';
    if (!guide.classList.contains('held')) {
      call('reserve', index, ...inPixels(x, y, shown ? width : 0, height));
    }
  }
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

// Metal and Direct3D take a flat value from a triangle's first vertex, and are slow to imitate
// OpenGL, which takes the last. Our shaders give every vertex of a quad the same flat values.
function useFirstVertex() {
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

export function attachSurface() {
  useFirstVertex();
  canvas.addEventListener('webglcontextrestored', useFirstVertex);
  const observer = new ResizeObserver(measureSurface);
  observer.observe(canvas);
  observer.observe(freeArea);
  watchDensity();
  for (const topic of ['device', 'mode', 'watching', 'solved', 'looked']) {
    listen(topic, measureSurface);
  }
  listen('text_size', (size) => document.documentElement.style.setProperty('--text-size', size));
  listen('fullscreen', toggleFullScreen);
}
