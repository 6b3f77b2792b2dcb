// The kept forces and battles, and the opened lists. Every write goes through here.
import { database } from "./database.js";

/** @import { Check } from "./database.js" */
/** @import { Draft, Kept, OpenedList } from "./types.js" */

const ROOM_FOR_LISTS = 3_000_000; // characters
const otherTabs = new BroadcastChannel("battalia");
/** @type {Map<string, ReturnType<typeof headingOf>>} */
const headings = new Map();
let hasReadHeadings = false;
let hasAskedToPersist = false;

export function freshId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/**
 * @param {string} id
 * @returns {Promise<Kept | undefined>}  In the bin or not.
 */
export async function read(id) {
  return database.get("kept", id);
}

/**
 * @template {{created: number, deleted: number | null}} Item
 * @param {Item[]} items
 */
function livingByAge(items) {
  return items.filter((item) => !item.deleted).sort((one, other) => one.created - other.created);
}

/** @returns {Promise<Kept[]>}  Those that are not in the bin, oldest first. */
export async function allKept() {
  return livingByAge(await database.all("kept"));
}

/** @returns {Promise<Kept[]>}  The last to be deleted is first. */
export async function binned() {
  const all = await database.all("kept");
  return all.filter((kept) => kept.deleted).sort((one, other) => other.deleted - one.deleted);
}

/** @param {Kept} kept  From the bin. It stays if another tab has brought it back since. */
export async function erase({ id, revision }) {
  const isErased = await database.erase("kept", id, (stored) => stored?.revision === revision);
  if (isErased) otherTabs.postMessage(id);
}

/** @param {Draft} draft */
function kindOf(draft) {
  if (draft.tournament) return "tournament";
  return draft.battle ? "battle" : "force";
}

/** @param {Kept} kept */
function headingOf({ id, created, deleted, draft }) {
  return { id, created, deleted, name: draft.name, kind: kindOf(draft) };
}

/** Enough to list those that are not in the bin, without reading them all at each press. */
export async function allHeadings() {
  if (!hasReadHeadings) {
    for (const kept of await allKept()) {
      if (!headings.has(kept.id)) headings.set(kept.id, headingOf(kept));
    }
    hasReadHeadings = true;
  }
  return livingByAge([...headings.values()]);
}

/**
 * @param {Kept} kept  With the revision that was read.
 * @returns {Promise<Kept | null>}  Null if another tab has written it since.
 */
export async function write(kept) {
  const next = { ...kept, revision: kept.revision + 1 };
  /** @type {Check} */
  const isAsRead = (stored) => (stored?.revision ?? 0) === kept.revision;
  const isWritten = await database.put("kept", next, isAsRead);
  if (!isWritten) return null;
  headings.set(next.id, headingOf(next));
  otherTabs.postMessage(next.id);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
  return next;
}

/** @param {() => void} listener  Told of each write by another tab. */
export function onWriteElsewhere(listener) {
  otherTabs.onmessage = async ({ data: id }) => {
    const kept = await read(id);
    if (kept) headings.set(id, headingOf(kept));
    else headings.delete(id);
    listener();
  };
}

/** The latest, as many as a request has room for. */
export async function openedLists() {
  /** @type {OpenedList[]} */
  const all = await database.all("lists");
  all.sort((one, other) => (other.opened ?? 0) - (one.opened ?? 0));
  let room = ROOM_FOR_LISTS;
  return all.filter((list) => {
    room -= JSON.stringify(list).length;
    return room >= 0;
  });
}

/** @param {OpenedList} list  It takes the place of any earlier version. */
export async function keepList(list) {
  const row = { ...list, opened: Date.now() };
  await database.put("lists", row, () => true);
}

/**
 * @param {string} id
 * @param {Draft} draft
 * @returns {Kept}
 */
export function unwritten(id, draft) {
  return { id, revision: 0, created: Date.now(), deleted: null, draft, undo: [], redo: [] };
}
