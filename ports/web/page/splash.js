// What covers the game while it loads, or when it cannot go on.
const splash = document.getElementById('splash');
const [heading, detail, progress, button] = ['h1', 'p', 'progress', 'button']
  .map((name) => splash.querySelector(name));

// A failure that has words for the player, and perhaps a remedy: { label, act }.
export class PlayerError extends Error {
  constructor(title, explanation, remedy) {
    super(explanation);
    Object.assign(this, { title, remedy });
  }
}

export const RELOAD = { label: 'Reload', act: () => location.reload() };

function show(state, title, words, remedy) {
  splash.dataset.state = state;
  splash.hidden = false;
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
  if (error instanceof PlayerError) {
    show('failed', error.title, error.message, error.remedy);
  } else {
    show('failed', 'mazewalk has stopped', String(error?.message ?? error), RELOAD);
  }
}

export function hideSplash() {
  splash.hidden = true;
}
