// Checks that this browser can run the program, and then fetches and starts it.
import { RELOAD, Setback, showProgress } from './curtain.js';
import { WASM_BYTES } from './sizes.js';

// The first call settles a context's attributes. The renderer does its own antialiasing.
function requireWebgl(canvas) {
  const attributes = { alpha: false, antialias: false, powerPreference: 'high-performance' };
  if (!canvas.getContext('webgl2', attributes)) {
    throw new Setback('This browser has no WebGL 2',
      'mazewalk draws with it. Turn on hardware acceleration in the browser’s settings, '
      + 'or try a recent Chrome, Edge, Firefox or Safari.');
  }
}

// If the host did not isolate the page, loads it once more, through a service worker that does.
async function requireThreads() {
  const tried = history.state === 'isolating';
  history.replaceState(null, '');
  if (crossOriginIsolated) {
    return;
  }
  const worker = !tried && await navigator.serviceWorker?.register('isolate.js').catch(() => null);
  if (!worker) {
    throw new Setback('This page cannot use threads', isSecureContext
      ? 'mazewalk needs them. Open it in a tab of its own, and allow this site to store data.'
      : 'mazewalk needs them, and browsers allow them only over https or on localhost.');
  }
  await navigator.serviceWorker.ready;
  history.replaceState('isolating', '');
  location.reload();
  await new Promise(() => {});
}

// The Content-Length of a compressed response would not count the bytes that arrive here.
async function download(name, size) {
  let received = 0;
  const counter = new TransformStream({
    transform(piece, output) {
      received += piece.length;
      showProgress(received / size);
      output.enqueue(piece);
    },
  });
  try {
    const response = await fetch(name);
    if (!response.ok) {
      throw new Error(`the host answered ${response.status}`);
    }
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw new Setback('The game could not be downloaded', `${name}: ${error.message}`, RELOAD);
  }
}

// Gives Emscripten's Module, with `hooks` among its properties.
export async function loadProgram(canvas, hooks) {
  requireWebgl(canvas);
  await requireThreads();
  const wasmBinary = await download('mazewalk.wasm', WASM_BYTES);
  if (!WebAssembly.validate(wasmBinary)) {
    throw new Setback('This browser cannot run mazewalk',
      'It needs WebAssembly with threads and SIMD. Try a newer browser.');
  }
  return window.createMazewalk({ wasmBinary, ...hooks });
}
