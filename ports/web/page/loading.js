// Checks that this browser can run the program, and then fetches and starts it.
import { RELOAD, PlayerError, showProgress } from './splash.js';
import { beforeDeadline, download } from './loader.js';

const MEBIBYTE = 2 ** 20;
const WASM_PAGE = 2 ** 16;
// In MiB. dependencies.cmake gives the build this first size, and the largest of these limits.
const INITIAL_MEMORY = 64;
const MEMORY_LIMITS = [1024, 768, 512, 384, 256, 128];
const LONGEST_START = 90_000; // milliseconds

function blameDownload(error) {
  throw new PlayerError('The game could not be downloaded', error.message, RELOAD);
}

// The first call settles a context's attributes. The renderer does its own antialiasing.
function requireWebgl(canvas) {
  const attributes = { alpha: false, antialias: false, powerPreference: 'high-performance' };
  if (!canvas.getContext('webgl2', attributes)) {
    throw new PlayerError('This browser has no WebGL 2',
      'mazewalk draws with it. Turn on hardware acceleration in the browser’s settings, '
      + 'or try a recent Chrome, Edge, Firefox or Safari.');
  }
}

// If the host did not isolate the page, loads it once more, through a service worker that does.
async function requireThreads() {
  const tried = history.state === 'isolating';
  if (tried) {
    history.replaceState(null, '');
  }
  if (crossOriginIsolated && !window.SharedArrayBuffer) {
    throw new PlayerError('This browser has no threads',
      'mazewalk needs them. Try a recent Chrome, Edge, Firefox or Safari.');
  }
  if (crossOriginIsolated) {
    return;
  }
  await download('isolate.js').catch(blameDownload);
  const worker = !tried && await navigator.serviceWorker?.register('isolate.js').catch(() => null);
  if (!worker) {
    throw new PlayerError('This page cannot use threads', isSecureContext
      ? 'mazewalk needs them. Open it in a tab of its own, and allow this site to store data.'
      : 'mazewalk needs them, and browsers allow them only over https or on localhost.');
  }
  await beforeDeadline('isolate.js', navigator.serviceWorker.ready).catch(blameDownload);
  history.replaceState('isolating', '');
  location.reload();
  await new Promise(() => {});
}

// Shared memory is reserved at its full size, which a phone may refuse.
function reserveMemory() {
  const pages = (size) => size * MEBIBYTE / WASM_PAGE;
  for (const limit of MEMORY_LIMITS) {
    try {
      const sizes = { initial: pages(INITIAL_MEMORY), maximum: pages(limit) };
      const wasmMemory = new WebAssembly.Memory({ ...sizes, shared: true });
      return { wasmMemory, memoryLimit: limit * MEBIBYTE };
    } catch {
      continue;
    }
  }
  throw new PlayerError('There is not enough memory', 'The browser would not give this page '
    + `${MEMORY_LIMITS.at(-1)} MiB. Close some other tabs, and try again.`, RELOAD);
}

function runScript(src) {
  return beforeDeadline(src, new Promise((onload, reject) => {
    const onerror = () => reject(new Error('the browser would not load it'));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  }));
}

// Gives Emscripten's Module, with `hooks` and its `memoryLimit` in bytes among its properties.
export async function loadProgram(canvas, hooks) {
  requireWebgl(canvas);
  await requireThreads();
  const [wasm] = await Promise.all(
    [download('mazewalk.wasm', showProgress), runScript('mazewalk.js')]).catch(blameDownload);
  const wasmBinary = await wasm.arrayBuffer();
  if (!WebAssembly.validate(wasmBinary)) {
    throw new PlayerError('This browser cannot run mazewalk',
      'It needs WebAssembly with threads and SIMD. Try a newer browser.');
  }
  const timeout = new Promise((_, reject) => setTimeout(reject, LONGEST_START, new PlayerError(
    'mazewalk could not start', 'Its threads, in mazewalk.worker.js, do not answer.', RELOAD)));
  const started = window.createMazewalk({ wasmBinary, ...reserveMemory(), ...hooks });
  return Promise.race([started, timeout]);
}
