// Turns the player's presses into jobs. No module of the page knows a rule of any game.
import { canRepeat, identityOf, send } from "./script/actions.js";
import { backUp, isBackup, restoreFrom } from "./script/backup.js";
import { showBin } from "./script/bin.js";
import {
  hasBuiltScreen,
  holdOn,
  showBeforePython,
  showBuiltAfresh,
  showOpening,
} from "./script/built-screen.js";
import { database } from "./script/database.js";
import "./script/dropping.js";
import { download, open, organise } from "./script/files.js";
import { choose, redraw, remove, showNone, step } from "./script/forces.js";
import { jumpTo } from "./script/jumps.js";
import "./script/menu.js";
import { onLeaving } from "./script/memory.js";
import { migrate } from "./script/migration.js";
import { isText } from "./script/morph.js";
import { lastPlace, onBackOrForward, rememberPlace } from "./script/place.js";
import "./script/print-tab.js";
import { pressPrint } from "./script/printing.js";
import { enqueue } from "./script/queue.js";
import { scoresIn } from "./script/scores.js";
import {
  holdStill,
  part,
  rememberScreen,
  say,
  screen,
  showing,
  unanswered,
} from "./script/screen.js";
import { whenChosen } from "./script/selects.js";
import { ready } from "./script/server.js";
import { listenOnTheFirstScreen } from "./script/start.js";
import { onWriteElsewhere } from "./script/store.js";
import { commit, commitFocused, enter } from "./script/typing.js";

/** @import { Place } from "./script/place.js" */
/** @import { Showing } from "./script/types.js" */
/** @import { Wanted } from "./script/files.js" */

/** @type {Record<string, (seen: Showing) => unknown>} The buttons around the screen, by id. */
const COMMANDS = {
  async new() {
    if (!(await showBuiltAfresh())) await showNone();
    say();
  },
  async paste() {
    holdOn();
    await showNone([["do", "paste"]]);
    part("pasted").focus();
    say();
  },
  async organise() {
    holdOn();
    await organise();
  },
  async "try-again"(seen) {
    await choose(seen.id, seen.view);
    say();
    openLink(); // one that was waiting for Python
  },
  download: (seen) => download(seen.id),
  delete: (seen) => remove(seen.id),
  undo: (seen) => step(seen.id, "undo"),
  redo: (seen) => step(seen.id, "redo"),
  "back-up": backUp,
  "show-bin": showBin,
  dismiss: () => say(),
};

let lastPressed = "";
let wasABox = false;
/** The force that has been picked from the list, while the last is still on the screen. */
let awaited = "";

/** @param {string} name */
function command(name) {
  const seen = { ...showing, id: awaited || showing.id };
  enqueue(() => COMMANDS[name](seen));
}

/** @param {HTMLButtonElement} button */
function press(button) {
  commitFocused();
  // A correction that was not kept goes first, or the old score would be paired on or printed.
  if (screen.contains(button)) for (const score of scoresIn(screen)) commit(score);
  if ("resends" in button.dataset) return;
  if ("prints" in button.dataset) {
    pressPrint(button, showing);
  } else if (button.dataset.jump) {
    jumpTo(button.dataset.jump);
  } else if (screen.contains(button) && button.id !== "try-again") {
    send(button);
  } else if (Object.hasOwn(COMMANDS, button.id)) {
    command(button.id);
  }
}

/** @param {string} id */
async function pickForce(id) {
  commitFocused();
  awaited = id;
  await enqueue(async () => {
    holdOn();
    await choose(id);
    say();
  });
  if (awaited === id) awaited = "";
}

/** @param {Place} place */
function goTo({ id, screen: name, ...view }) {
  if (id) return choose(id, view);
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name](showing);
  return showNone([["do", name]]);
}

/**
 * @param {Wanted | "backup"} wanted
 * @param {File[]} files
 * @param {Showing} seen
 */
async function openFiles(wanted, files, seen) {
  if (wanted !== "backup" && (files.length > 1 || !(await isBackup(files[0])))) {
    holdOn();
    return open(wanted, files, seen);
  }
  say(await restoreFrom(files[0]));
}

/** @param {HTMLInputElement} input */
function openChosen(input) {
  const seen = showing;
  const files = [...(input.files ?? [])];
  const wanted = /** @type {Wanted | "backup"} */ (input.dataset.opens);
  input.value = "";
  if (files.length) enqueue(() => openFiles(wanted, files, seen));
}

/** It goes from the address, so that a reload does not open it again. */
function takeLink() {
  const link = location.hash.slice(1);
  if (link) history.replaceState(null, "", location.pathname);
  return link;
}

function openLink() {
  const link = takeLink();
  if (link) enqueue(() => open("force", [link], showing));
}

/**
 * On the static site. Nothing is shown that Python's first answer would take away.
 * @param {Place} last
 * @param {string} link
 */
async function arriveEarly(last, link) {
  const resume = async () => (await showBeforePython(last)) || goTo(last);
  if (!link) return resume();
  showOpening("Opening the force in your link…");
  // Until Python has come, the link stays in the address, for a reload.
  await ready();
  takeLink();
  rememberPlace(last, false); // for Back
  try {
    await open("force", [link], showing);
  } finally {
    if (!showing.html && !showing.kept) await resume();
  }
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target instanceof HTMLInputElement && target.id === "link") target.select();
  const button = target instanceof Element && target.closest("button");
  if (!button) {
    // A double-click that began on a button must not tick the box that took its place.
    if (event.detail > 1 && lastPressed) event.preventDefault();
    else lastPressed = "";
    return;
  }
  // By the second click of a double-click, something else may be under the pointer.
  const isRepeat = identityOf(button) === lastPressed && canRepeat(button);
  // A phone takes quick taps on neighbouring boxes for a double-click.
  const isABox = button.matches(".box");
  if (event.detail > 1 && !isRepeat && !(isABox && wasABox)) return;
  lastPressed = identityOf(button);
  wasABox = isABox;
  press(button);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target instanceof HTMLInputElement && target.type === "file") {
    openChosen(target);
  } else if (target.id === "forces") {
    whenChosen(/** @type {HTMLSelectElement} */ (target), () => pickForce(target.value));
  } else if (target.type !== "text" && !target.closest("[data-quiet]")) {
    if (target instanceof HTMLSelectElement) whenChosen(target, () => send(target));
    else send(target);
  }
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter") {
    enter(event);
  } else if (key === "Escape") {
    const opener = screen.querySelector("[aria-expanded=true]");
    if (!(opener instanceof HTMLElement)) return;
    opener.focus();
    opener.click();
  } else if (key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !isText(target)) {
    command(event.shiftKey ? "redo" : "undo");
  }
});

document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element) || target.closest("select")) return;
  if (target.closest("button, label, summary")) holdStill();
});
screen.addEventListener("focusout", ({ target }) => commit(target));
screen.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", openLink);
onLeaving(() => rememberScreen(unanswered));
onBackOrForward((place) => {
  commitFocused();
  return enqueue(() => goTo(place));
});
listenOnTheFirstScreen();
onWriteElsewhere(() => enqueue(redraw));

const last = lastPlace();
database.lasts().then((lasts) => part("not-kept").toggleAttribute("hidden", lasts));
enqueue(migrate);
if (hasBuiltScreen) {
  const link = location.hash.slice(1);
  enqueue(() => arriveEarly(last, link));
} else {
  enqueue(() => goTo(last));
  openLink();
}
