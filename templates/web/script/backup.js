// Everything that the browser keeps, in one file. Neither way needs the server.
import { database, TABLES } from "./database.js";
import { save } from "./files.js";
import { alike, versions } from "./history.js";
import { Refusal } from "./refusal.js";
import { say } from "./screen.js";
import * as store from "./store.js";

/** @import { Row, Table } from "./database.js" */
/** @import { Kept } from "./types.js" */
/** @typedef {Record<Table, any[]>} Tables */
/** @typedef {"added" | "beside" | "here" | "changed" | "binned"} Fate */

const KIND = "Battalia backup";
const FORMAT = 1;
const OPENING = JSON.stringify({ kind: KIND }).slice(0, -1);
const MOST_BYTES = 500_000_000; // about the longest text that a browser can hold
const UNCHANGED = "Nothing has been changed.";

/** @type {Record<Fate, string>} */
const FATES = {
  added: "Restored",
  beside: "Added beside the different version that is here",
  here: "Here already",
  changed: "Changed since the backup, and left so (Undo leads back)",
  binned: "Here already, in the bin",
};

export async function backUp() {
  /** @type {Record<string, Row[]>} */
  const tables = {};
  for (const table of TABLES) tables[table] = await database.all(table);
  const made = new Date().toISOString();
  const text = JSON.stringify({ kind: KIND, format: FORMAT, made, tables });
  const name = `battalia-backup-${made.split("T")[0]}.json`;
  save(new File([text], name, { type: "application/json" }));
  say([`Backed up everything in ${name}.`]);
}

/** @param {File} file */
export async function isBackup(file) {
  return (await file.slice(0, OPENING.length).text()) === OPENING;
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} files */
const areFiles = (files) => files instanceof Object && Object.values(files).every(isText);

/** @param {any} draft */
function isDraft(draft) {
  const texts = [draft?.name, draft?.file, draft?.force ?? draft?.battle ?? draft?.tournament];
  return texts.every(isText) && areFiles(draft.files ?? {});
}

/** @param {any} steps */
function areSteps(steps) {
  return Array.isArray(steps) && steps.every((step) => isText(step?.what) && isDraft(step.draft));
}

/** @type {Record<Table, (row: any) => boolean>} */
const IS_SOUND = {
  kept: (row) =>
    Number.isFinite(row.created) && isDraft(row.draft) && areSteps(row.undo) && areSteps(row.redo),
  lists: (row) => [row.name, row.system, row.file].every(isText) && areFiles(row.files),
  collections: (row) => row.owned instanceof Object,
};

/**
 * @param {any} tables
 * @param {Table} table
 */
function isWhole(tables, table) {
  const rows = tables?.[table];
  return Array.isArray(rows) && rows.every((row) => isText(row?.id) && IS_SOUND[table](row));
}

/**
 * The whole file is checked before any of it is kept.
 * @param {File} file
 * @returns {Promise<Tables>}
 */
async function tablesIn(file) {
  const foreign = new Refusal(
    `${file.name} is not a Battalia backup. Choose a file that “Back up all” made.`,
    UNCHANGED,
  );
  const damaged = new Refusal(`${file.name} is damaged or cut short. Try another copy.`, UNCHANGED);
  if (file.size > MOST_BYTES) throw foreign;
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.kind !== KIND) throw (await isBackup(file)) ? damaged : foreign;
  if (backup.format > FORMAT) {
    throw new Refusal(`${file.name} is from a later Battalia. Update this one.`, UNCHANGED);
  }
  if (!TABLES.every((table) => isWhole(backup.tables, table))) throw damaged;
  return backup.tables;
}

/**
 * @param {Kept} here
 * @param {Kept} saved
 * @returns {Fate | null}  Null if the saved version cannot be had from the one that is here.
 */
function heldBy(here, saved) {
  if (!versions(here).some((draft) => alike(draft, saved.draft))) return null;
  if (here.deleted) return "binned";
  return alike(here.draft, saved.draft) ? "here" : "changed";
}

/**
 * @param {Kept} saved
 * @param {Kept[]} strangers  Those that were here, and that the backup knows by no id.
 * @returns {Promise<Fate>}
 */
async function restored(saved, strangers) {
  // A second version takes an id that a second restoring will find again.
  for (let id = saved.id; ; id += "+") {
    const here = await store.read(id);
    const fate = here && heldBy(here, saved);
    if (fate) return fate;
    if (here) continue;
    const twin = strangers.findIndex((kept) => alike(kept.draft, saved.draft));
    if (twin >= 0) {
      strangers.splice(twin, 1);
      return "here";
    }
    if (await store.write({ ...saved, id, revision: 0 })) {
      return id === saved.id ? "added" : "beside";
    }
  }
}

/** @param {Kept[]} records */
async function restoreForces(records) {
  const ids = new Set(records.map((saved) => saved.id));
  const strangers = (await store.allKept()).filter((kept) => !ids.has(kept.id));
  /** @type {Map<Fate, string[]>} */
  const names = new Map();
  for (const saved of records) {
    const fate = await restored(saved, strangers);
    const isToTheBin = saved.deleted && ["added", "beside"].includes(fate);
    const name = isToTheBin ? `${saved.draft.name} (to the bin)` : saved.draft.name;
    names.set(fate, [...(names.get(fate) ?? []), name]);
  }
  return [...names].map(([fate, forces]) => `${FATES[fate]}: ${forces.join(", ")}.`);
}

/**
 * @param {Table} table
 * @param {Row[]} rows
 * @param {string} noun
 */
async function restoreRows(table, rows, noun) {
  if (!rows.length) return [];
  let added = 0;
  for (const row of rows) {
    if (await database.put(table, row, (here) => !here)) added += 1;
  }
  const rest = added < rows.length ? " Those that were here are left as they are." : "";
  return [`${noun} restored: ${added} of ${rows.length}.${rest}`];
}

/**
 * Adds what is missing, and writes over nothing.
 * @param {File} file
 * @returns {Promise<string[]>}  What became of it all.
 */
export async function restoreFrom(file) {
  const tables = await tablesIn(file);
  try {
    const notices = [
      ...(await restoreForces(tables.kept)),
      ...(await restoreRows("lists", tables.lists, "Army lists")),
      ...(await restoreRows("collections", tables.collections, "Collections")),
    ];
    return notices.length ? notices : [`${file.name} holds nothing.`];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      ...error.notices,
      "Some of it may be missing. Restore it again for the rest.",
    );
  }
}
