// A press on the screen, from the moment of the press to its answer.
import { takeEarly, wordsForTheWait } from "./built-screen.js";
import { amend, ask, redraw } from "./forces.js";
import { changed } from "./history.js";
import { remember } from "./memory.js";
import { isText } from "./morph.js";
import { placeWithNoForce } from "./place.js";
import { enqueue } from "./queue.js";
import { Refusal } from "./refusal.js";
import { setUnkept } from "./scores.js";
import { draw, fieldsAt, formFields, say, screen, showing, unanswered } from "./screen.js";
import * as store from "./store.js";
import { followed, keysOf, pinned, retargeted, sameKeys } from "./targets.js";

/** @import { Answer, Kept, Showing, View } from "./types.js" */
/** @typedef {HTMLButtonElement | HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * @typedef {object} Action
 * @property {Showing} seen  Its force, at the revision that was on the screen.
 * @property {string} do
 * @property {string} value
 * @property {Partial<View>} wanted
 * @property {string} what
 * @property {string} controlId
 * @property {boolean} isTyped
 */

// The actions that a double-click does once. A unit's pick, `add/0`, counts each press.
const ONCE = [
  /(^|\/)remove/,
  /^(add|add-entry|add-independents|add-general|fill|another|fix)$/,
  /^(copy|split|option)\//,
  /^(pair|unpair|withdraw|bring-back)$/,
];
const GONE = "That was not done, since what it was for has gone or changed.";

/** @param {Control} control */
function described(control) {
  const label = control.labels?.[0] ?? control;
  const words = control.ariaLabel ?? (label.querySelector("b") ?? label.firstChild)?.textContent;
  return words?.trim() || "a change";
}

/**
 * @param {Control} control
 * @returns {Action}
 */
function actionOf(control) {
  const { do: verb = "", tab, open, side } = control.dataset;
  return {
    seen: showing,
    do: verb,
    value: control.value,
    wanted: { tab, open, side },
    what: described(control),
    controlId: control.id,
    isTyped: isText(control),
  };
}

/**
 * The same for two presses only if they are of one button, for one target in one force.
 * @param {HTMLButtonElement} button
 */
export function identityOf(button) {
  const { id, kept, view } = showing;
  if (!screen.contains(button)) return JSON.stringify([id, button.id]);
  const target = pinned(button.dataset.do ?? button.id, keysOf(kept, view.side));
  return JSON.stringify([id, view.side, target, button.value]);
}

/** @param {HTMLButtonElement} button */
export function canRepeat(button) {
  if ("prints" in button.dataset) return false;
  return !ONCE.some((pattern) => pattern.test(button.dataset.do ?? ""));
}

/**
 * @param {Action} action
 * @param {Kept} kept
 * @returns {View}
 */
function viewAfter({ seen, wanted, do: verb }, kept) {
  const { side } = seen.view;
  const now = keysOf(kept, side);
  const tab = wanted.tab ?? showing.view.tab;
  if (wanted.side !== undefined) return { tab, open: "", side: wanted.side };
  if (wanted.open === undefined) {
    return { tab, side, open: followed(showing.view.open, keysOf(showing.kept, side), now) ?? "" };
  }
  // An edit's panel is where its target will land, which holds only for the force that was seen.
  if (verb && !sameKeys(keysOf(seen.kept, side), now)) return { tab, side, open: "" };
  return { tab, side, open: followed(wanted.open, keysOf(seen.kept, side), now) ?? "" };
}

/** @param {Action} action */
async function onAForce(action) {
  const { id, view: seenView, kept: seenKept } = action.seen;
  let view = seenView;
  /** @type {Answer} */
  let answer = { html: "" };
  /** @param {Kept} before */
  const change = async (before) => {
    const aimed = retargeted(
      action,
      keysOf(seenKept, seenView.side),
      keysOf(before, seenView.side),
    );
    if (!aimed) throw new Refusal(GONE);
    view = viewAfter(action, before);
    const fields = Object.entries({ ...view, do: aimed.do, value: aimed.value });
    answer = await ask(before.draft, [...fields, ...fieldsAt({ ...view, id, screen: "" })]);
    const where = { tab: seenView.tab, side: seenView.side };
    return changed(before, answer.draft ?? before.draft, answer.what || action.what, where);
  };
  // Text is kept even if another tab has put its force in the bin meanwhile.
  const kept = await amend(id, change, { evenInBin: action.isTyped });
  // A fresh question is seen from its top, with nothing unfolded.
  if (action.do === "odds-of") remember({ ...view, id, screen: "" }, null);
  return { ...answer, next: { id, kept, view, html: answer.html } };
}

/**
 * On the start screen or the paste screen. Each makes one force at most.
 * @param {Action} action
 */
async function onNoForce(action) {
  const { id } = action.seen;
  if (id !== showing.id || showing.kept) return null;
  const view = { tab: "build", open: "", side: "" };
  const fields = Object.entries({ ...view, do: action.do, value: action.value });
  // A button that leads to another screen finds it as it was left.
  const left = action.do ? fieldsAt(placeWithNoForce(action.do)) : [];
  const added = left.filter(([name]) => !screen.elements.namedItem(name));
  const answer = await ask(undefined, [...fields, ...formFields(), ...added]);
  const kept = answer.draft ? await store.write(store.unwritten(id, answer.draft)) : null;
  return { ...answer, next: { id, kept, view, html: answer.html } };
}

/**
 * The ids of the pressed control and of its unit's row, if the edit has moved them.
 * @param {Action} action
 * @param {Kept | null} kept
 */
function movedIds({ seen, do: path, controlId }, kept) {
  const { side } = seen.view;
  const moved = followed(path, keysOf(seen.kept, side), keysOf(kept, side));
  if (!moved || moved === path) return [];
  return [controlId.replace(path, moved), moved.replace(/^[^/]*/, "open-unit")];
}

/**
 * @param {Action} action
 * @param {Control} control
 */
async function answered(action, control) {
  try {
    const outcome = await (action.seen.kept ? onAForce(action) : onNoForce(action));
    setUnkept(control, false);
    return outcome;
  } catch (error) {
    setUnkept(control, true);
    throw error;
  } finally {
    unanswered.splice(unanswered.indexOf(control), 1);
  }
}

/**
 * @param {Action} action
 * @param {Control} control
 */
async function perform(action, control) {
  const outcome = await answered(action, control);
  if (!outcome || outcome.next.id !== showing.id) return;
  const { open, side } = outcome.next.view;
  // The player may have gone to a battle's other side since.
  if (action.wanted.side === undefined && side !== showing.view.side) return redraw();
  await draw(outcome.next, {
    pressed: action.controlId,
    moved: movedIds(action, outcome.next.kept),
    opens: Boolean(action.wanted.open && open && open !== showing.view.open),
  });
  say(outcome.notices, { failed: outcome.failed });
}

/**
 * An earlier answer may have given the list other options since one was chosen.
 * @param {HTMLSelectElement} select
 * @param {string} text
 */
function chooseAgain(select, text) {
  if (select.selectedOptions[0]?.text === text) return;
  const option = [...select.options].find((candidate) => candidate.text === text);
  if (option) option.selected = true;
}

/** @param {Control} control */
export function send(control) {
  if (takeEarly(control)) return;
  const action = actionOf(control);
  const slow = control.dataset.slow ?? wordsForTheWait();
  const choice = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : "";
  unanswered.push(control);
  enqueue(() => {
    if (control instanceof HTMLSelectElement && control.name) chooseAgain(control, choice);
    // A second press on the first screen does nothing once the first has made its force.
    const isSpent = !action.seen.kept && Boolean(showing.kept);
    if (slow && !isSpent) {
      say([slow]);
      screen.inert = true;
    }
    return perform(action, control);
  });
}
