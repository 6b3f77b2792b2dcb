// The static site's first screen, which the build has drawn, until Python draws one itself.
import { ask } from "./forces.js";
import { recalled } from "./memory.js";
import { enqueue } from "./queue.js";
import { draw, formFields, part, say, screen, showing } from "./screen.js";
import { ready } from "./server.js";
import * as store from "./store.js";

/** @import { Control } from "./actions.js" */
/** @import { Place } from "./place.js" */

const WAIT = "One moment…";
const ARMY_CARDS = "[data-do=choose-army]";
// What these offer, or do to the screen, only Python can say.
const FOR_PYTHON = "select:not(#army)";

const built = document.getElementById("built-screen");
export const hasBuiltScreen = Boolean(built);
/** @type {string[]} The armies that have variants. For any other, Python has nothing to add. */
const VARIED = JSON.parse(built?.dataset.varied ?? "[]");

/** @type {string | null} The built screen with the player's choices, while it stands. */
let standing = null;
/** @type {Promise<unknown>} */
let arrival = Promise.resolve();

function isStanding() {
  return showing.html === standing;
}

/** A refusal goes back to the screen as it is at this moment. */
function keepScreen() {
  standing = screen.innerHTML;
  showing.html = standing;
}

/** @param {boolean} isWaiting */
function waitForPython(isWaiting) {
  for (const select of screen.querySelectorAll(FOR_PYTHON)) {
    select.toggleAttribute("disabled", isWaiting);
  }
  keepScreen();
}

async function catchUp() {
  if (!isStanding()) return;
  const fields = formFields();
  const { html } = await ask(undefined, fields);
  if (JSON.stringify(fields) !== JSON.stringify(formFields())) return catchUpLater();
  standing = null;
  await draw({ ...showing, html });
}

/** It joins the queue only when Python has come, so that a press goes before it. */
function catchUpLater() {
  arrival.then(() => enqueue(catchUp));
}

/** @param {string} points */
function suggest(points) {
  if (!document.getElementById("suggested-points")) return; // he has typed his own
  for (const field of screen.querySelectorAll("[name=points], #suggested-points")) {
    if (!(field instanceof HTMLInputElement)) continue;
    field.defaultValue = points;
    field.value = points;
  }
}

/** @param {string} id */
function markArmy(id) {
  const select = /** @type {HTMLSelectElement} */ (part("army"));
  for (const option of select.options) option.defaultSelected = option.value === id;
  select.value = id;
  const chosen = part(`army:${id}`);
  for (const card of screen.querySelectorAll(ARMY_CARDS)) {
    card.setAttribute("aria-pressed", String(card === chosen));
  }
  const flag = chosen.firstElementChild?.cloneNode(true) ?? "";
  screen.querySelector(".chosen > :first-child")?.replaceWith(flag);
  suggest(chosen.dataset.points ?? "");
}

/**
 * Shows a choice of army or points at once, and says whether this was one.
 * @param {Control} control
 */
export function takeEarly(control) {
  if (!isStanding()) return false;
  if (control.matches(`#army, ${ARMY_CARDS}`)) {
    markArmy(control.value);
    if (VARIED.includes(control.value) || document.getElementById("variant")) catchUpLater();
  } else if (control.id !== "points") {
    // Python is about to draw the screen, and later choices must queue behind that.
    if (control.matches(FOR_PYTHON)) standing = null;
    return false;
  }
  keepScreen();
  return true;
}

export function wordsForTheWait() {
  return isStanding() ? WAIT : "";
}

/** Before a job that will take the built screen away, so that no choice is made there in vain. */
export function holdOn() {
  if (!isStanding()) return;
  say([WAIT]);
  screen.inert = true;
}

/**
 * @param {string} words
 * @param {string} [name]
 */
export function showOpening(words, name) {
  screen.innerHTML = part("opening-screen").innerHTML;
  screen.querySelector("p")?.append(words);
  if (name) screen.querySelector("h1")?.replaceChildren(name);
}

/**
 * Whether the player left other choices there, before a reload, than the build has drawn.
 * @param {Place} place
 * @param {string} html
 */
function wasLeftOtherwise(place, html) {
  const form = document.createElement("form");
  form.innerHTML = html;
  const fresh = new FormData(form);
  return recalled(place)?.fields.some(([name, value]) => fresh.get(name) !== value);
}

/** @param {string} html */
async function showBuilt(html) {
  await draw({ ...showing, html });
  waitForPython(true);
  arrival = ready()
    .catch(() => null) // the next request says so
    .then(() => isStanding() && waitForPython(false));
  if ((await store.openedLists()).length) catchUpLater();
}

/** @returns {Promise<boolean>}  False if it is for Python to draw. */
export async function showBuiltAfresh() {
  if (!isStanding()) return false;
  await showBuilt(built?.innerHTML ?? "");
  return true;
}

/**
 * @param {Place} place  Where the player was last.
 * @returns {Promise<boolean>}  False if he has been told to wait for Python to draw it.
 */
export async function showBeforePython(place) {
  const html = built?.innerHTML ?? "";
  const force = (await store.allHeadings()).find(({ id }) => id === place.id);
  if (force) {
    showOpening(`Opening your ${force.kind}…`, force.name);
    /** @type {HTMLSelectElement} */ (part("forces")).value = force.id;
    return false;
  }
  if (place.screen || wasLeftOtherwise(place, html)) {
    showOpening("Opening the page as you left it…");
    return false;
  }
  await showBuilt(html);
  return true;
}
