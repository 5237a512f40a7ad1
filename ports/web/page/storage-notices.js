// Tells the player what the browser will not keep, once for each kind of thing.
import { call, listen, state } from './program.js';

const reported = new Set();
const waiting = new Set();

const isInMenu = () => state.mode === 'menu' || state.mode === 'typing';

// A notice waits for the first frame. The menu drops one at the next press, so it is repeated.
function showWaiting() {
  if (state.mode && waiting.size > 0) {
    call('notify', [...waiting].join('. '));
    if (!isInMenu()) {
      waiting.clear();
    }
  }
}

function report(what, error) {
  const cause = error.name === 'QuotaExceededError'
    ? 'the browser has no room left for this site'
    : `the browser’s storage failed (${error.message})`;
  if (!reported.has(what)) {
    reported.add(what);
    waiting.add(`${what}: ${cause}`);
    showWaiting();
  }
}

export function reportRefusal(path, error) {
  const subjects = { '/.config/': 'Your settings', '/best-times/': 'Your best time' };
  const folder = Object.keys(subjects).find((each) => path.includes(each));
  report(`${subjects[folder] ?? 'This game'} cannot be kept`, error);
}

export const reportUnreadable = (error) => report('What was saved cannot be read', error);

// Once all is stored, another failure is news again.
export const forgetReports = () => reported.clear();

listen('mode', () => queueMicrotask(showWaiting)); // after the frame that changed it
