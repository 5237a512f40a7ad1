// The page's dealings with the compiled game, whose side is in src/app/web.
import { showFailure } from './splash.js';
import { loadProgram } from './loading.js';

const listeners = new EventTarget();
let module = null;
export let stopped = false;

// The latest text on each topic of page_show(). The style sheet reads it too.
export const state = document.body.dataset;

// For good, showing the first reason given.
export function stop(error) {
  if (!stopped) {
    stopped = true;
    showFailure(error);
  }
}

// Calls the C function web_NAME.
export function call(name, ...values) {
  const types = values.map((value) => typeof value === 'string' ? 'string' : 'number');
  try {
    return !stopped && module.ccall(`web_${name}`, 'number', types, values);
  } catch (error) {
    stop(error);
    throw error;
  }
}

// For page_tell(), and for each change that page_show() makes.
export function listen(topic, listener) {
  listeners.addEventListener(topic, (event) => listener(event.detail));
}

export function tell(topic, text) {
  listeners.dispatchEvent(new CustomEvent(topic, { detail: text }));
}

export function show(topic, text) {
  if (state[topic] !== text) {
    state[topic] = text;
    tell(topic, text);
  }
}

// What `mazewalk --report` writes.
export function report() {
  const path = '/tmp/report.json';
  return call('write_report', path) && JSON.parse(module.FS.readFile(path, { encoding: 'utf8' }));
}

// In bytes.
export const memoryLimit = () => module.memoryLimit;

// Gives the program's file system.
export async function startProgram(canvas) {
  // Emscripten throws a worker's error event again on this thread.
  addEventListener('error', ({ error }) => error instanceof ErrorEvent && stop(error));
  module = await loadProgram(canvas, { tell, show, onAbort: stop });
  return module.FS;
}
