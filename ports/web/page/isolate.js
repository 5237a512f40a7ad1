// A service worker. Threads need two headers that many static hosts cannot send, so it adds them.
self.addEventListener('install', () => self.skipWaiting());

async function fetchIsolated(request) {
  const response = await fetch(request);
  if (response.type === 'opaqueredirect') {
    return response;
  }
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

// Other pages may share this folder, and isolation would cut them off from what they embed.
const OURS = ['', 'index.html', 'mazewalk.js', 'mazewalk.worker.js']
  .map((name) => new URL(`./${name}`, location).pathname);

self.addEventListener('fetch', (event) => {
  if (OURS.includes(new URL(event.request.url).pathname)) {
    event.respondWith(fetchIsolated(event.request));
  }
});
