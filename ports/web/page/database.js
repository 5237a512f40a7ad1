// Files in IndexedDB, by path. A record is { contents, modified }: bytes or a Blob, and a time.
const STORE = 'files';
const LONGEST_OPENING = 30_000; // milliseconds; some browsers never answer

let connection = null;

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open(name, create) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => create(request);
  const timeout = new Promise((_, reject) =>
    setTimeout(reject, LONGEST_OPENING, new Error('it does not answer')));
  return Promise.race([outcome(request), timeout]);
}

async function connect() {
  const database = await open('mazewalk', ({ result }) => result.createObjectStore(STORE));
  // The browser closes it when the player clears the site's data, or a phone is short of memory.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

// Each request has a transaction of its own, so that one that is refused undoes no other.
async function transact(mode, makeRequest) {
  connection ??= connect();
  const transaction = (await connection).transaction(STORE, mode);
  const request = makeRequest(transaction.objectStore(STORE));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error('it was interrupted'));
  });
  return request.result;
}

export const paths = () => transact('readonly', (store) => store.getAllKeys());
export const has = async (path) => await transact('readonly', (store) => store.count(path)) > 0;
export const read = (path) => transact('readonly', (store) => store.get(path));
export const write = (path, record) => transact('readwrite', (store) => store.put(record, path));
export const remove = (path) => transact('readwrite', (store) => store.delete(path));

// mazewalk 0.1.0 kept opened files in a database of Emscripten's IDBFS. This hands each to
// `adopt(path, bytes)`, and deletes that database once all have been taken without an error.
export async function drainLegacyFiles(adopt) {
  const [name, storeName] = ['/opened', 'FILE_DATA'];
  const legacy = await open(name, ({ transaction }) => transaction.abort()).catch(() => null);
  if (!legacy) {
    return;
  }
  const store = legacy.transaction(storeName).objectStore(storeName);
  const [keys, entries] = await Promise.all([store.getAllKeys(), store.getAll()].map(outcome));
  legacy.close();
  await Promise.all(entries.map(({ contents }, i) => contents && adopt(keys[i], contents)));
  indexedDB.deleteDatabase(name);
}
