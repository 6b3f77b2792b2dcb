// When typed text is sent, and what Enter does.
import { send } from "./actions.js";
import { isUnsent } from "./memory.js";
import { isText } from "./morph.js";
import { goOnFrom, isScore, setUnkept } from "./scores.js";
import { isDrawing } from "./screen.js";
import { isDropped, settleChoice } from "./selects.js";

/** @param {EventTarget | null} control */
export function commit(control) {
  if (isDrawing || !isText(control) || control.closest("[data-quiet]")) return;
  if (!isUnsent(control)) return;
  control.defaultValue = control.value;
  setUnkept(control, false); // unless this try fails too
  send(control);
}

/** Sends what is half done, before something that does not move the focus. */
export function commitFocused() {
  settleChoice();
  commit(document.activeElement);
}

/**
 * The button that `data-enter` names, or else the chief one of the section.
 * @param {HTMLElement} field
 */
function chiefButton(field) {
  if (field.dataset.do) return null; // its own edit is all that is expected
  const group = field.closest("[data-enter], section");
  const named = group?.getAttribute("data-enter");
  const button = named ? document.getElementById(named) : group?.querySelector("button.chief");
  return button instanceof HTMLButtonElement ? button : null;
}

/** @param {KeyboardEvent} event */
export function enter(event) {
  const { target } = event;
  if (event.isComposing) return;
  if (target instanceof HTMLTextAreaElement) {
    if (event.ctrlKey || event.metaKey) commit(target);
  } else if (target instanceof HTMLSelectElement && !isDropped(target)) {
    const button = chiefButton(target);
    if (settleChoice() || button) event.preventDefault();
    button?.click();
  } else if (target instanceof HTMLInputElement && target.type !== "file") {
    event.preventDefault(); // or the form's first button would be pressed
    commit(target);
    if (isScore(target)) goOnFrom(target);
    else chiefButton(target)?.click();
  }
}
