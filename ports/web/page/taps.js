// Keeps a finger from pressing what was not there when it aimed. A browser sends its click to
// whatever is under the finger afterwards, and a double tap's second half lands on whatever its
// first half opened.
import { state } from './program.js';

const DOUBLE_TAP_TIME = 350; // milliseconds from one tap's end to the next one's start
const TAP_REACH = 32; // points that a tap may slip, or that may lie between a double tap's halves
const CLICK_DELAY = 600; // the most milliseconds from a tap's end to its click

let last = null; // the latest touch: { press, layers, release, spent }

const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const control = (element) => element.closest('button') ?? element;
const openLayers = () =>
  [state.layers, state.undo, document.querySelector('dialog[open]')?.id].join();

function repeatsLastTap(press) {
  return Boolean(last?.release) && press.timeStamp - last.release.timeStamp < DOUBLE_TAP_TIME
    && [last.press, last.release].every((event) => distance(event, press) < TAP_REACH);
}

function notePress(press) {
  const spent = repeatsLastTap(press) && last.layers !== openLayers();
  last = press.pointerType === 'mouse' ? null : { press, layers: openLayers(), spent };
  if (last?.spent) {
    press.stopPropagation();
    press.preventDefault(); // which leaves the focus where it is
  }
}

function noteRelease(release) {
  if (release.pointerId === last?.press.pointerId) {
    last.release = release;
  }
}

function filterClick(click) {
  const isOfLastTouch = click.detail > 0 && last?.release
    && click.timeStamp - last.release.timeStamp < CLICK_DELAY;
  if (isOfLastTouch && (last.spent || control(click.target) !== control(last.press.target))) {
    click.stopPropagation();
    click.preventDefault();
  }
}

// Calls `use` when a finger lifts from the button within `area` that it landed on. A browser sends
// no click while another finger is down.
export function onButtonTap(area, use) {
  const presses = new Map(); // by pointerId
  area.addEventListener('pointerdown', (event) => presses.set(event.pointerId, last));
  area.addEventListener('pointercancel', (event) => presses.delete(event.pointerId));
  area.addEventListener('pointerup', (event) => {
    const touch = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    const button = touch?.press.target.closest('button');
    if (button && distance(event, touch.press) < TAP_REACH) {
      touch.spent = true;
      use(button);
    }
  });
}

export function attachTaps() {
  addEventListener('pointerdown', notePress, { capture: true });
  addEventListener('pointerup', noteRelease, { capture: true });
  addEventListener('click', filterClick, { capture: true });
}
