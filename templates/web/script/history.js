// A force's own steps to undo and redo.

/** @import { Draft, Kept, Where } from "./types.js" */

const MOST_STEPS = 50;
const UNCHANGED = "="; // which no file is, in base64

/**
 * Without the files that the step leaves alone, or a battle's map would be kept fifty times.
 * @param {Draft} draft
 * @param {Draft} neighbour  From which the step is taken.
 * @returns {Draft}
 */
function thinned(draft, neighbour) {
  const files = { ...draft.files };
  for (const path of Object.keys(files)) {
    if (files[path] === neighbour.files?.[path]) files[path] = UNCHANGED;
  }
  return { ...draft, files };
}

/**
 * @param {Draft} thin
 * @param {Draft} neighbour
 * @returns {Draft}
 */
function whole(thin, neighbour) {
  const files = { ...thin.files };
  for (const [path, content] of Object.entries(neighbour.files ?? {})) {
    if (files[path] === UNCHANGED) files[path] = content;
  }
  return { ...thin, files };
}

/**
 * Whether the two are the same to the player.
 * @param {Draft} one
 * @param {Draft} other
 */
export function alike(one, other) {
  /** @param {Draft} draft */
  const essence = ({ force, battle, tournament, event, marks, opponent, files }) => {
    const texts = [force, battle, tournament, event, marks, opponent].map((text) => text || "");
    return JSON.stringify([texts, Object.entries(files ?? {}).sort()]);
  };
  return essence(one) === essence(other);
}

/**
 * @param {Kept} kept
 * @param {Draft} draft
 * @param {string} what  The change, as Undo will call it.
 * @param {Where} where
 * @returns {Kept}
 */
export function changed(kept, draft, what, where = {}) {
  if (alike(kept.draft, draft)) return { ...kept, draft };
  const undo = [...kept.undo, { what, where, draft: thinned(kept.draft, draft) }].slice(
    -MOST_STEPS,
  );
  return { ...kept, draft, undo, redo: [] };
}

/**
 * @param {Kept} kept
 * @param {"undo" | "redo"} direction
 * @returns {{kept: Kept, what: string, where?: Where} | null}  Null if there is no such step.
 */
export function stepped(kept, direction) {
  const step = kept[direction].at(-1);
  if (!step) return null;
  const opposite = direction === "undo" ? "redo" : "undo";
  const after = { ...kept, draft: whole(step.draft, kept.draft) };
  after[direction] = kept[direction].slice(0, -1);
  after[opposite] = [...kept[opposite], { ...step, draft: thinned(kept.draft, after.draft) }];
  return { kept: after, what: step.what, where: step.where };
}

/**
 * The force as it is, and as Undo and Redo can make it.
 * @param {Kept} kept
 */
export function versions(kept) {
  const drafts = [kept.draft];
  for (const steps of [kept.undo, kept.redo]) {
    let { draft } = kept;
    for (const step of [...steps].reverse()) {
      draft = whole(step.draft, draft);
      drafts.push(draft);
    }
  }
  return drafts;
}
