// The page's first script. It makes sure that the site's other files have come whole before it runs
// them, and so imports none of them beforehand.
const LONGEST_SILENCE = 30_000; // milliseconds

let sizes = {}; // in bytes, by name

// Fails if a step of loading the file called `name` neither ends nor fails in good time.
export function beforeDeadline(name, step) {
  let timer;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(reject, LONGEST_SILENCE, new Error(`${name} has stopped arriving.`));
  });
  const named = step.catch((error) => {
    throw new Error(`${name} did not arrive whole (${error.message}).`);
  });
  return Promise.race([named, deadline]).finally(() => clearTimeout(timer));
}

// The Content-Length of a compressed response would not count the bytes that arrive here.
export async function download(name, showShare) {
  const response = await beforeDeadline(name, fetch(name, { cache: 'no-cache' }));
  if (!response.ok) {
    throw new Error(`${name} is missing from the site: the host answered ${response.status}.`);
  }
  if (response.headers.get('Content-Type')?.startsWith('text/html')) {
    throw new Error(`${name} is missing from the site: the host sent a web page instead.`);
  }
  const reader = response.body.getReader();
  const pieces = [];
  let received = 0;
  for (let piece; (piece = (await beforeDeadline(name, reader.read())).value);) {
    pieces.push(piece);
    received += piece.length;
    showShare?.(received / sizes[name]);
  }
  if (received < sizes[name]) {
    throw new Error(`${name} is cut short: it has ${received} of its ${sizes[name]} bytes.`);
  }
  return new Blob(pieces);
}

async function downloadSizes() {
  const text = await (await download('sizes.json')).text();
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('sizes.json is cut short.');
  }
}

async function load() {
  if (!document.getElementById('picker')) { // its last element
    throw new Error('index.html is cut short.');
  }
  sizes = await downloadSizes();
  const later = ['mazewalk.wasm', 'isolate.js']; // loading.js fetches these if they can be used
  await Promise.all(Object.keys(sizes).filter((name) => !later.includes(name))
    .map((name) => download(name)));
  await beforeDeadline('main.js', import('./main.js'));
}

function showFailure(error) {
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const splash = Object.assign(make('main', ''), { id: 'splash' });
  const button = Object.assign(make('button', 'Reload'), { className: 'main' });
  button.onclick = () => location.reload();
  splash.dataset.state = 'failed';
  splash.append(make('h1', 'The game could not be downloaded'), make('p', error.message), button);
  document.body.replaceChildren(splash);
}

load().catch(showFailure);
document.getElementById('no-loader')?.remove();
