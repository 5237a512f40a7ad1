// A button's data-action names an action of the game, and its data-tell a job of the page's.
import { call, listen, state, tell } from './program.js';
import { onButtonTap } from './taps.js';

const more = document.getElementById('more');

// Whatever action has no button on the bars gets one here.
function offer(text, group) {
  const [, action, title] = text.match(/(\S+) (.*)/);
  const possible = action !== 'full_screen' || document.fullscreenEnabled;
  if (possible && !document.querySelector(`[data-action="${action}"]`)) {
    const button = document.createElement('button');
    button.dataset.action = action;
    button.textContent = title;
    document.getElementById(group).append(button);
  }
}

function markActive(names) {
  const active = names.split(' ');
  for (const button of document.querySelectorAll('[data-action]')) {
    button.ariaPressed = active.includes(button.dataset.action) ? 'true' : null;
  }
}

function use(button) {
  button.blur(); // or Space and Enter would press it again
  more.close();
  if (button.dataset.action) {
    call('act', button.dataset.action);
  }
  if (button.dataset.tell) {
    tell(button.dataset.tell);
  }
}

export function attachButtons() {
  listen('offer-animation', (text) => offer(text, 'animations'));
  listen('offer-other', (text) => offer(text, 'others'));
  listen('active', markActive);
  listen('onward', (name) => document.querySelector('#onward .main').lastChild.data = name);
  listen('more', () => more.showModal());
  listen('stop', () => call('act', state.watching));
  onButtonTap(document.getElementById('overlay'), use);
  addEventListener('click', (event) => {
    const button = event.target.closest('nav button, #more button');
    if (button) {
      use(button);
    } else if (event.target instanceof HTMLDialogElement) {
      event.target.close(); // its backdrop
    }
  });
}
