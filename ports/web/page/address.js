// The address ends in #ID with any gates and pursuer, or in a whole drawing, so that a link shares
// a maze.
import { call, listen, state } from './program.js';

const LONGEST_ID = 300; // more than any real one, and few enough to quote in a message
const DRAWING = /^drawn=/;
export const LONGEST_DRAWING = 13_000;
const DRAWING_PAUSE = 400; // milliseconds; Safari allows 100 changes of address in half a minute

let heldBack = null; // a timer, while a drawing's address waits for its turn

export function idInAddress() {
  const cut = (id) => id.slice(0, DRAWING.test(id) ? LONGEST_DRAWING : LONGEST_ID);
  const id = location.hash.slice(1);
  try {
    return cut(decodeURIComponent(id).trim());
  } catch {
    return cut(id);
  }
}

export function setAddress(id) {
  history.replaceState(history.state, '', location.pathname + location.search + (id && `#${id}`));
}

// Once there is a maze on show, the address names it.
export function correctAddress() {
  if (state.id !== undefined) {
    setAddress(state.id);
  }
}

function followMaze(id) {
  if (heldBack !== null && DRAWING.test(id)) {
    return;
  }
  setAddress(id);
  if (DRAWING.test(id)) {
    heldBack = setTimeout(() => {
      heldBack = null;
      if (state.id !== id && DRAWING.test(state.id)) {
        followMaze(state.id);
      }
    }, DRAWING_PAUSE);
  }
}

async function shareLink() {
  correctAddress();
  if (!location.hash && state.edited === 'yes') {
    call('notify', 'A link holds up to 10,000 cells; save this maze as a file instead');
  } else if (!location.hash) {
    call('notify', 'This maze has no ID, so it has no link');
  } else if (navigator.share && matchMedia('(pointer: coarse)').matches) {
    await navigator.share({ url: location.href }).catch(() => {}); // the player thought better
  } else {
    await navigator.clipboard.writeText(location.href).then(
      () => call('notify', 'Copied the link to this maze'),
      () => call('notify', 'Copy the link from the address bar'));
  }
}

export function attachAddress() {
  call('set_address', location.origin + location.pathname);
  listen('id', followMaze);
  listen('share', shareLink);
}
