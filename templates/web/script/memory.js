// What the player left on each screen: his choices, his scrolling and any text not yet kept.
import { isText } from "./morph.js";
import { placeName } from "./place.js";
import { isUnkept } from "./scores.js";
import { followed } from "./targets.js";

/** @import { Place } from "./place.js" */
/** @import { Fields } from "./server.js" */
/** @import { Keys } from "./types.js" */

/**
 * @typedef {object} Left
 * @property {Fields} fields  For the server, which draws them.
 * @property {Record<string, string | boolean>} quiet  Changed controls that it does not draw.
 * @property {string[]} unfolded
 * @property {{id: string, text: string, isFocused: boolean}[]} typed
 * @property {string} open  The panel.
 * @property {Keys} keys  For finding the panel and the typed fields again.
 * @property {number} scroll
 */

const PREFIX = "left ";
const QUIET = "[data-quiet] :is(input, select, textarea)[name]:not([type=hidden], [type=file])";
// A battle's secrets fold again, since someone else may be looking by then.
const UNFOLDED = "details[id][open]:not([id^=secrets])";

/** @type {Map<string, Left | null>} This still serves if storage is blocked or full. */
const memory = new Map();

/**
 * @param {Place} place
 * @param {Left | null} left  Null forgets it.
 */
export function remember(place, left) {
  memory.set(placeName(place), left);
  try {
    sessionStorage.setItem(PREFIX + placeName(place), JSON.stringify(left));
  } catch {
    // It will not outlast a reload.
  }
}

/**
 * @param {Place} place
 * @returns {Left | null}
 */
export function recalled(place) {
  const name = placeName(place);
  if (memory.has(name)) return memory.get(name) ?? null;
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Element} control */
function isBox(control) {
  return control.matches("[type=checkbox], [type=radio]");
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function isUnsent(field) {
  return field.value !== field.defaultValue || isUnkept(field);
}

/** @param {Element} field */
function isBeingTyped(field) {
  return field.matches(":focus") && !isUnkept(field);
}

/** @param {Element} screen */
function quietControls(screen) {
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (screen.querySelectorAll(QUIET));
  return [...controls].map((control) => {
    const key = control.dataset.key ?? control.value;
    const name = isBox(control) ? `${control.name}=${key}` : control.name;
    return { name, control };
  });
}

/**
 * @param {Element} screen
 * @param {Element[]} unanswered
 * @returns {Pick<Left, "quiet" | "unfolded" | "typed" | "scroll">}
 */
export function leftOn(screen, unanswered) {
  /** @type {Left["quiet"]} */
  const quiet = {};
  for (const { name, control } of quietControls(screen)) {
    if (!isBox(control)) quiet[name] = control.value;
    else if (control.checked !== control.defaultChecked) quiet[name] = control.checked;
  }
  const typed = [...screen.querySelectorAll("[data-do]")]
    .filter(isText)
    .filter((field) => isUnsent(field) || unanswered.includes(field))
    .map((field) => ({ id: field.id, text: field.value, isFocused: isBeingTyped(field) }));
  const unfolded = [...screen.querySelectorAll(UNFOLDED)].map((details) => details.id);
  return { quiet, unfolded, typed, scroll: scrollY };
}

/**
 * @param {Element} control
 * @param {string} value
 */
function canTake(control, value) {
  if (!(control instanceof HTMLSelectElement)) return true;
  return [...control.options].some((option) => option.value === value);
}

/**
 * @param {Element} screen
 * @param {Left | null} left
 */
export function putBackChoices(screen, left) {
  for (const details of screen.querySelectorAll("details")) {
    if (left?.unfolded.includes(details.id)) details.open = true;
  }
  for (const { name, control } of quietControls(screen)) {
    const value = left?.quiet[name];
    if (typeof value === "boolean") control.checked = value;
    else if (value !== undefined && canTake(control, value)) control.value = value;
  }
}

/**
 * @param {Left | null} left
 * @param {Keys} keys
 * @returns {Element[]}  The fields whose text has still to be kept.
 */
export function putBackTyping(left, keys) {
  const fields = [];
  for (const { id, text, isFocused } of left?.typed ?? []) {
    const field = document.getElementById(followed(id, left?.keys ?? {}, keys) ?? "");
    if (!isText(field)) continue;
    field.value = text;
    if (isFocused) field.focus();
    else fields.push(field);
  }
  return fields;
}

/** @param {() => void} listener  Told whenever the page may be about to go. */
export function onLeaving(listener) {
  // A reload ends the requests that are waiting, and their failure would wipe what was typed.
  let isUnloading = false;
  addEventListener("beforeunload", () => {
    listener();
    isUnloading = true;
  });
  addEventListener("pageshow", () => {
    isUnloading = false;
  });
  // A phone may drop a hidden page with no other warning.
  const unlessTold = () => isUnloading || listener();
  document.addEventListener("visibilitychange", unlessTold);
  addEventListener("pagehide", unlessTold);
}
