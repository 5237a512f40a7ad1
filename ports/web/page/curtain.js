// What covers the game while it loads, or when it cannot go on.
const curtain = document.getElementById('curtain');
const [heading, detail, progress, button] = ['h1', 'p', 'progress', 'button']
  .map((name) => curtain.querySelector(name));

// A failure that has words for the player, and perhaps a remedy: { label, act }.
export class Setback extends Error {
  constructor(title, explanation, remedy) {
    super(explanation);
    Object.assign(this, { title, remedy });
  }
}

export const RELOAD = { label: 'Reload', act: () => location.reload() };

function show(state, title, words, remedy) {
  curtain.dataset.state = state;
  curtain.hidden = false;
  heading.textContent = title;
  detail.textContent = words;
  button.hidden = !remedy;
  button.textContent = remedy?.label;
  button.onclick = remedy?.act;
}

export function showProgress(share) {
  progress.value = share;
}

// For work of unknown length.
export function showWaiting(words, remedy) {
  show('loading', 'mazewalk', words, remedy);
  progress.removeAttribute('value');
}

export function showFailure(error) {
  document.exitPointerLock?.();
  document.querySelector('dialog[open]')?.close();
  if (error instanceof Setback) {
    show('failed', error.title, error.message, error.remedy);
  } else {
    show('failed', 'mazewalk has stopped', String(error?.message ?? error), RELOAD);
  }
}

export function raiseCurtain() {
  curtain.hidden = true;
}
