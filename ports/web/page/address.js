// The address ends in #ID, so that a link shares a maze.
import { call, listen, state } from './program.js';

const LONGEST_ID = 300; // more than any real one, and few enough to quote in a message

export function idInAddress() {
  const id = location.hash.slice(1);
  try {
    return decodeURIComponent(id).trim().slice(0, LONGEST_ID);
  } catch {
    return id.slice(0, LONGEST_ID);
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

async function shareLink() {
  if (!location.hash) {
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
  listen('id', setAddress);
  listen('share', shareLink);
}
