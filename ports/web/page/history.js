// The browser's Back closes the dialog, the menu's page or the map, whichever is on top. Each of
// those layers has an entry in the history, whose state is { visit, depth }; an address that the
// player enters begins a new visit. Entries outlast their layers, to be used again or passed over,
// because removing one takes a moment in which the address could change.
import { correctAddress } from './address.js';
import { pressKey } from './keyboard.js';
import { call, listen, state, stopped, tell } from './program.js';

let entry = null;

const openDialog = () => document.querySelector('dialog[open]');
const layerCount = () => stopped ? 0 : Number(state.layers ?? 0) + (openDialog() ? 1 : 0);

function adoptCurrentEntry() {
  entry = history.state?.visit ? history.state : { visit: Math.random(), depth: 0 };
  history.replaceState(entry, '');
}

function addEntries() {
  while (entry.depth < layerCount()) {
    entry = { ...entry, depth: entry.depth + 1 };
    history.pushState(entry, '');
  }
}

function closeTopLayer() {
  if (openDialog()) {
    openDialog().close();
  } else if (state.mode === 'map') {
    call('act', state.drawing === 'yes' ? 'draw' : 'map');
  } else {
    pressKey('Esc');
  }
  call('frame');
}

function followTraversal() {
  const before = entry;
  adoptCurrentEntry();
  if (entry.visit !== before.visit) {
    openDialog()?.close();
    tell('address-entered');
    return;
  }
  correctAddress();
  if (entry.depth < before.depth && layerCount() > 0) {
    closeTopLayer();
  } else if (entry.depth < before.depth) {
    history.back();
  }
  addEntries();
}

export function attachHistory() {
  adoptCurrentEntry();
  listen('layers', addEntries);
  new MutationObserver(addEntries)
    .observe(document.body, { subtree: true, attributeFilter: ['open'] });
  addEventListener('popstate', followTraversal);
}
