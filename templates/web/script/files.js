// Opening files and links, and saving downloads.
import { keepCollection } from "./collections.js";
import { amend, choose, living, redraw, showNone } from "./forces.js";
import * as history from "./history.js";
import { enqueue } from "./queue.js";
import { afterKeeping, Refusal } from "./refusal.js";
import { say, showing } from "./screen.js";
import * as server from "./server.js";
import * as store from "./store.js";

/** @import { Draft, Kept, Opened, OpenedList, Showing } from "./types.js" */
/** @typedef {string} Wanted  The kind of file that a control asks for. "force" takes any. */

const DOWNLOAD_LASTS_MS = 60_000;

/** @type {File[]} Opened already, with a list that names a file still to come. */
let incomplete = [];

/**
 * One that is kept already is not kept twice.
 * @param {Draft} draft
 * @returns {Promise<string>}  Its id.
 */
async function keep(draft) {
  const all = await store.allKept();
  const twin = all.find((kept) => history.alike({ ...kept.draft, marks: "", opponent: "" }, draft));
  if (twin) return twin.id;
  const id = store.freshId();
  await store.write(store.unwritten(id, draft));
  return id;
}

/**
 * @param {OpenedList} list
 * @param {Kept[]} users
 */
async function update(list, users) {
  for (const { id } of users) {
    await amend(id, async (kept) => {
      return history.changed(kept, await server.updated(kept.draft, list), `Update ${list.file}`);
    });
  }
  const done = [`Updated ${namesOf(users)}. Each has its own Undo.`];
  await afterKeeping(done, redraw);
  say(done);
}

/** @param {Kept[]} forces */
function namesOf(forces) {
  return forces.map((kept) => kept.draft.name).join(", ");
}

/**
 * The forces that have another version of the list, or of a file that it names.
 * @param {OpenedList} list
 */
async function outdatedBy(list) {
  const outdated = [];
  for (const kept of await store.allKept()) {
    if (!kept.draft.lists?.some((own) => own.id === list.id)) continue;
    if (!history.alike(kept.draft, await server.updated(kept.draft, list))) outdated.push(kept);
  }
  return outdated;
}

/** @param {OpenedList[]} lists */
async function offersToUpdate(lists) {
  const offers = [];
  for (const list of lists) {
    const users = await outdatedBy(list);
    if (!users.length) continue;
    const label = `Update ${namesOf(users)} to this ${list.file}`;
    offers.push({ label, take: () => enqueue(() => update(list, users)) });
  }
  return offers;
}

/** @param {Draft} draft  Of a tournament. */
async function showTournament(draft) {
  await choose(await keep(draft), { tab: "event" });
  say();
}

/** @param {Opened} opened */
function offersToOrganise({ organisable: draft }) {
  if (!draft) return [];
  return [{ label: `Organise ${draft.name}`, take: () => enqueue(() => showTournament(draft)) }];
}

/**
 * @param {Wanted} wanted
 * @param {(File | string)[]} things
 * @param {Showing} seen
 * @returns {Promise<Opened>}  Any change to the force that was seen has been kept.
 */
async function read(wanted, things, seen) {
  const stored = await store.read(seen.id);
  if (!stored || stored.deleted) return server.open(wanted, things, undefined, "");
  const names = things.map((thing) => (thing instanceof File ? thing.name : "a link"));
  /** @type {Opened} */
  let opened = { drafts: [], lists: [], notices: [], incomplete: false };
  await amend(seen.id, async (kept) => {
    opened = await server.open(wanted, things, kept.draft, seen.view.side);
    const ofAForce = wanted === "opponent" ? "game" : "build";
    const where = { tab: kept.draft.tournament ? seen.view.tab : ofAForce, side: seen.view.side };
    const what = opened.what ?? `Open ${names.join(", ")}`;
    return history.changed(kept, opened.changed ?? kept.draft, what, where);
  });
  return opened;
}

/**
 * @param {Opened} opened
 * @param {string[]} ids  Of its forces and battles.
 */
async function show({ lists, changed, pasted, collection, invitation }, ids) {
  if (invitation) return showNone([["invitation", invitation]]);
  if (pasted !== undefined) return showNone(Object.entries({ pasted, "pasted-army": "" }));
  if (ids.length) return choose(ids[0], { tab: "build" });
  if (collection) return choose(showing.id, showing.view);
  const isInUse = showing.kept?.draft.lists?.some((own) => own.id === lists[0]?.id);
  if (lists.length && !changed && !isInUse) {
    // With no event, which would not admit it.
    return showNone(Object.entries({ system: lists[0].system, army: lists[0].id, example: "" }));
  }
  return redraw();
}

/**
 * @param {Wanted} wanted
 * @param {(File | string)[]} chosen  Files, or a link.
 * @param {Showing} seen
 */
export async function open(wanted, chosen, seen) {
  const files = chosen.filter((thing) => thing instanceof File);
  const earlier = incomplete.filter((old) => files.every((file) => file.name !== old.name));
  const things = wanted === "force" && files.length ? [...files, ...earlier] : chosen;
  const opened = await read(wanted, things, seen);
  incomplete = opened.incomplete ? [...files, ...earlier] : [];
  for (const list of opened.lists) await store.keepList(list);
  await keepCollection(opened.collection);
  /** @type {string[]} */
  const ids = [];
  for (const draft of opened.drafts) ids.push(await keep(draft));
  const done = opened.drafts.map((draft) => `Kept ${draft.name}.`);
  await afterKeeping([...done, ...opened.notices], () => show(opened, ids));
  const offers = [...offersToOrganise(opened), ...(await offersToUpdate(opened.lists))];
  say(opened.notices, { offers });
}

/** A new tournament. */
export async function organise() {
  const { draft } = await server.view(undefined, [["do", "organise"]]);
  if (draft) await showTournament(draft);
}

/** @param {File} file */
export function save(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LASTS_MS);
}

/**
 * The force's own text needs no server, so it can always be had.
 * @param {string} id
 */
export async function download(id) {
  // If storage fails, what is on the screen is all that there is.
  const { draft } = await living(id).catch((error) => showing.kept ?? Promise.reject(error));
  const content = draft.tournament ?? draft.battle ?? draft.force ?? "";
  const text = new File([content], `${draft.file}.yaml`, { type: "application/yaml" });
  if (!Object.keys(draft.files ?? {}).length) return save(text);
  try {
    save(await server.zip(draft));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    save(text);
    throw new Refusal(...error.notices, `Only ${text.name} was saved, without its files.`);
  }
}
