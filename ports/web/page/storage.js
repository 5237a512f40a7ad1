// Mirrors the program's settings, games and records in IndexedDB, file by file. A tab stores
// only what its own program has changed, and takes in what other tabs store.
import * as database from './database.js';
import * as files from './filesystem.js';
import * as journal from './journal.js';
import { call } from './program.js';
import { forgetReports, reportRefusal, reportUnreadable } from './storage-notices.js';

const KEPT = /^\/home\/web_user\/\.(config|local)\/.*(?<!\.tmp)$/;
const GAME = /\/(games\/[^/]+|saved-game)\.json$/;
const REPLACEABLE = /\/(saved-|records\/)[^/]+$/; // by a file of another name
const RETRY_INTERVAL = 30_000; // milliseconds

const otherTabs = new BroadcastChannel('mazewalk:files');
const unstored = new Map(); // by path, the number of the change that the database lacks
const refused = new Map(); // by path, why it could not be stored
let changeCount = 0;
let queue = Promise.resolve();

// One job at a time, so that a maze is stored, and reaches other tabs, before its game.
function enqueue(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

// The file that holds a game's maze: an opened one, or a copy beside the game. Null if none does.
function mazeFileOf(path) {
  try {
    const { file, copy } = GAME.test(path) ? JSON.parse(files.readText(path)) : {};
    return file ?? (copy ? path.replace(/[^/]*$/, copy) : null);
  } catch {
    return null; // it is gone, or else damaged, which the program will report
  }
}

async function copyToDatabase(path) {
  try {
    await journal.supersede(path, async () => files.exists(path)
      ? database.write(path, await files.readRecord(path))
      : database.remove(path));
  } catch (error) {
    refused.set(path, error);
    throw error;
  }
  refused.delete(path);
  otherTabs.postMessage(path);
}

// A game is no use without its maze. A maze that was refused is large, so it waits for the retry.
async function storeMazeOf(path) {
  const maze = mazeFileOf(path);
  if (refused.has(maze)) {
    throw refused.get(maze);
  }
  if (maze && files.exists(maze) && !await database.has(maze)) {
    await copyToDatabase(maze);
  }
}

async function store(path) {
  const change = unstored.get(path);
  // A record, or a game of 0.1.0, must not go while the file that replaces it is refused.
  if (!change || (REPLACEABLE.test(path) && !files.exists(path) && refused.size > 0)) {
    return;
  }
  try {
    await storeMazeOf(path);
    await copyToDatabase(path);
  } catch (error) {
    reportRefusal(path, error);
    return;
  }
  if (unstored.get(path) === change) {
    unstored.delete(path);
  }
  if (unstored.size === 0) {
    forgetReports();
  }
}

function noteChange(path) {
  if (KEPT.test(path)) {
    unstored.set(path, ++changeCount);
    enqueue(() => store(path));
  }
}

function retry() {
  refused.clear();
  [...unstored.keys()].forEach((path) => enqueue(() => store(path)));
}

// A change of this tab's own wins over what is stored.
async function load(path) {
  const isUnchanged = () => !unstored.has(path);
  const record = journal.read(path) ?? await database.read(path);
  if (record) {
    await files.writeRecord(path, record, isUnchanged);
  } else if (isUnchanged()) {
    files.remove(path);
  }
  const maze = mazeFileOf(path);
  if (maze && !files.exists(maze)) {
    await load(maze);
  }
}

// An opened file is loaded only with a game that needs it.
function refresh(path) {
  return KEPT.test(path) && enqueue(() => load(path)).catch(reportUnreadable);
}

async function refreshAll() {
  const stored = await database.paths().catch(reportUnreadable) ?? [];
  await Promise.all([...new Set([...stored, ...journal.paths()])].map(refresh));
}

async function removeUnneededOpenedFiles() {
  const stored = await database.paths();
  const needed = [...stored, ...journal.paths(), ...unstored.keys()].map(mazeFileOf);
  const unneeded = stored.filter((path) => path.startsWith(files.OPENED) && !needed.includes(path));
  const everyGameWasRead = stored.filter((path) => GAME.test(path)).every(files.exists);
  await Promise.all(everyGameWasRead ? unneeded.map(database.remove) : []);
}

// This comes before a page is closed or reloaded, and may be the last that a phone lets it do.
function saveBeforeClosing() {
  const isSmall = (path) => files.exists(path) && files.sizeOf(path) <= files.SMALL_FILE;
  call('save');
  for (const path of unstored.keys()) {
    const maze = mazeFileOf(path);
    if (isSmall(path) && (!refused.has(maze) || journal.read(maze))) {
      journal.write(path, files.readBytes(path));
    }
  }
}

// Starts on a file that a game may come to need. If it is refused, that game will say so.
export function storeInAdvance(path) {
  enqueue(() => copyToDatabase(path)).catch(() => {});
}

export async function attachStorage() {
  otherTabs.onmessage = ({ data }) => refresh(data);
  journal.watch(refresh);
  files.watch(noteChange);
  await database.drainLegacyFiles((path, bytes) => {
    files.write(path, bytes);
    return copyToDatabase(path);
  }).catch(() => {}); // they can be used all the same, and the next visit tries again
  await refreshAll();
  journal.paths().filter(files.exists).forEach(noteChange);
  enqueue(removeUnneededOpenedFiles).catch(() => {}); // the next visit tries again
  setInterval(retry, RETRY_INTERVAL);
  document.addEventListener('visibilitychange', () => document.hidden && saveBeforeClosing());
  addEventListener('pagehide', saveBeforeClosing);
  addEventListener('pageshow', ({ persisted }) => persisted && refreshAll());
}
