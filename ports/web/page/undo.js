// New is one tap away from any game, so for a while afterwards a button offers the way back.
import { call, listen, show, state } from './program.js';

const OFFER_TIME = 12_000; // milliseconds

let timer;

function withdraw() {
  clearTimeout(timer);
  show('undo', '');
}

// The game remembers one maze, so the offer ends when the new one is left in its turn.
function followMaze() {
  if (state.undo === 'making') {
    show('undo', 'made');
    timer = setTimeout(withdraw, OFFER_TIME);
  } else {
    withdraw();
  }
}

export function attachUndo() {
  listen('new', () => {
    clearTimeout(timer);
    show('undo', 'making');
  });
  listen('go-back', () => {
    withdraw();
    call('act', 'last_maze');
  });
  listen('title', followMaze);
}
