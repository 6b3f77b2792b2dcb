// What the player sees: the screen, the bar above it and the notices.
import { focusAfresh, holdFocus, scrollWindow, topOfTab } from "./focus.js";
import { leftOn, putBackChoices, putBackTyping, recalled, remember } from "./memory.js";
import { isText, morph } from "./morph.js";
import { placeName, placeWithNoForce, rememberPlace } from "./place.js";
import { isUnkept } from "./scores.js";
import { isBeingChosen } from "./selects.js";
import { allHeadings, freshId } from "./store.js";
import { keysOf } from "./targets.js";
import { commit, commitFocused } from "./typing.js";
import { withUnread } from "./unread.js";

/** @import { Aim } from "./focus.js" */
/** @import { Place } from "./place.js" */
/** @import { Showing } from "./types.js" */

const LONGEST_PRESS_MS = 1000;

/** @param {string} id  Of a part of page.html. */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const screen = /** @type {HTMLFormElement} */ (part("screen"));

/** @type {Showing} */
export let showing = {
  id: freshId(),
  kept: null,
  view: { tab: "build", open: "", side: "" },
  html: "",
};
export let isDrawing = false;
let place = placeWithNoForce("");

/** @type {Element[]} Controls whose changes are in the queue. */
export const unanswered = [];

/** @type {Promise<unknown>} */
let released = Promise.resolve();

/** A click is lost if its button moves between the press and the release. */
export function holdStill() {
  released = new Promise((resolve) => {
    for (const name of ["pointerup", "pointercancel"]) {
      addEventListener(name, () => setTimeout(resolve), { once: true });
    }
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

/** @returns {[string, string][]} */
export function formFields() {
  return [...new FormData(screen)].map(([name, value]) => [name, String(value)]);
}

/**
 * The fields of any screen: as they are, or as they were left.
 * @param {Place} wanted
 */
export function fieldsAt(wanted) {
  if (showing.html && placeName(wanted) === placeName(place)) return formFields();
  return recalled(wanted)?.fields ?? [];
}

/** @param {Element[]} unkept  Controls whose changes may never be answered. */
export function rememberScreen(unkept) {
  if (!showing.html) return;
  const { open, side } = showing.view;
  const keys = keysOf(showing.kept, side);
  remember(place, { ...leftOn(screen, unkept), fields: formFields(), open, keys });
}

/**
 * @param {string[]} lines
 * @param {{failed?: boolean, offers?: {label: string, take: () => void}[]}} manner
 */
export function say(lines = [], { failed = false, offers = [] } = {}) {
  const { all, hasFailure } = withUnread(lines, failed);
  const items = all.map((line) => {
    const item = document.createElement("li");
    item.textContent = line;
    return item;
  });
  for (const { label, take } of offers) {
    const item = document.createElement("li");
    const button = item.appendChild(document.createElement("button"));
    button.textContent = label;
    button.onclick = take;
    items.push(item);
  }
  part("notice").hidden = !items.length;
  part("notice").className = hasFailure ? "failed" : "";
  part("notices").replaceChildren(...items);
}

/** @param {boolean} canRestore  Whether Undo would bring back a deleted force. */
export async function drawToolbar(canRestore) {
  const { kept } = showing;
  const options = document.createDocumentFragment();
  if (!kept) options.append(new Option("A new force", "", true));
  const namesakes = new Map();
  for (const { id, name } of await allHeadings()) {
    const number = (namesakes.get(name) ?? 0) + 1;
    namesakes.set(name, number);
    const label = number > 1 ? `${name} (${number})` : name;
    options.append(new Option(label, id, id === kept?.id));
  }
  const forces = /** @type {HTMLSelectElement} */ (part("forces"));
  morph(forces, options, isBeingChosen);
  if (!isBeingChosen(forces)) forces.value = kept?.id ?? "";
  part("download").toggleAttribute("disabled", !kept);
  part("delete").toggleAttribute("disabled", !kept);
  part("delete").textContent = kept?.draft.battle ? "Delete the whole battle" : "Delete";
  part("undo").toggleAttribute("disabled", !canRestore && !kept?.undo.length);
  part("redo").toggleAttribute("disabled", !kept?.redo.length);
  part("undo").title = canRestore ? "Delete the force" : (kept?.undo.at(-1)?.what ?? "");
  part("redo").title = kept?.redo.at(-1)?.what ?? "";
}

/** @param {Element} control */
function isInUse(control) {
  if (unanswered.includes(control) || control.closest("[data-quiet]")) return true;
  if (isBeingChosen(control) || isUnkept(control)) return true;
  const isFocused = control === document.activeElement;
  return isFocused && isText(control) && control.value !== control.defaultValue;
}

/** @param {Element} control */
function isInUseOrText(control) {
  return isInUse(control) || isText(control);
}

/**
 * @param {Showing} next
 * @param {DocumentFragment} content
 * @returns {Place}
 */
function placeOf({ kept, view }, content) {
  if (kept) return { id: kept.id, tab: view.tab, side: view.side, screen: "" };
  const name = content.querySelector("[data-screen]")?.getAttribute("data-screen");
  return placeWithNoForce(name ?? "");
}

/**
 * @param {DocumentFragment} content
 * @param {(control: Element) => boolean} isLeftAlone
 */
function replaceContent(content, isLeftAlone) {
  isDrawing = true;
  screen.inert = false;
  morph(screen, content, isLeftAlone);
  isDrawing = false;
  const link = document.getElementById("link");
  if (link instanceof HTMLInputElement) {
    link.value = new URL(`#${link.dataset.link}`, location.href).href;
  }
}

/**
 * Another screen, tab or force, as the player left it.
 * @param {Showing} next
 * @param {Place} destination
 * @param {DocumentFragment} content
 */
function arrive(next, destination, content) {
  if (showing.kept) commitFocused();
  rememberScreen([]);
  // What was typed there has become this force.
  if (next.kept && !showing.kept && next.id === showing.id) remember(place, null);
  const isAnotherTab = Boolean(place.id) && place.id === destination.id;
  const top = isAnotherTab && place.side === destination.side ? Math.min(scrollY, topOfTab()) : 0;
  const left = recalled(destination);
  // Nothing typed or unfolded for one force may pass to another.
  for (const details of screen.querySelectorAll("details")) details.open = false;
  replaceContent(content, () => false);
  showing = next;
  putBackChoices(screen, left);
  scrollWindow(left?.scroll ?? top);
  focusAfresh();
  for (const field of putBackTyping(left, keysOf(next.kept, next.view.side))) commit(field);
}

/**
 * @param {Showing} next
 * @param {Aim} aim
 */
export async function draw(next, aim = {}) {
  await released;
  const model = document.createElement("template");
  model.innerHTML = next.html || part(next.kept ? "undrawn-force" : "undrawn-start").innerHTML;
  if (!next.html && next.kept) model.content.querySelector("h1")?.append(next.kept.draft.name);
  const destination = placeOf(next, model.content);
  const isElsewhere = placeName(destination) !== placeName(place);
  if (isElsewhere || !showing.html) {
    arrive(next, destination, model.content);
  } else {
    const restoreFocus = holdFocus(aim);
    // With no force and no new answer, what was typed is nowhere but on the screen.
    const isOnlyCopy = next === showing && !showing.kept;
    replaceContent(model.content, isOnlyCopy ? isInUseOrText : isInUse);
    showing = next;
    restoreFocus();
  }
  place = destination;
  screen.dispatchEvent(new Event("drawn"));
  // A first screen that could not be drawn is no place to come back to.
  if (next.kept || next.html) rememberPlace(place, isElsewhere);
}
