// Makes the screen like new HTML, in place, so that focus, typing and open lists are left alone.
import { setUnkept } from "./scores.js";

/** @typedef {(control: Element) => boolean} IsInUse  Whether its value is the player's for now. */

/**
 * Each child by a name that outlasts a change: its id, or its kind and its place after the last id.
 * @param {Node} parent
 */
function named(parent) {
  /** @type {Map<string, ChildNode>} */
  const children = new Map();
  let lastId = "";
  for (const child of parent.childNodes) {
    const element = child instanceof Element ? child : null;
    let name = `${lastId} ${child.nodeName} ${element?.classList[0]}`;
    if (element?.id) {
      lastId = element.id;
      name = `#${lastId} ${child.nodeName}`;
    }
    // A label goes by its control, which must outlast a new field's arrival before it.
    const control = element instanceof HTMLLabelElement && element.querySelector("[id]");
    if (control) name = `label #${control.id}`;
    // An option goes by its value, or a choice not yet sent would become its neighbour.
    if (child instanceof HTMLOptionElement) name = `option ${child.value}`;
    while (children.has(name)) name += "+";
    children.set(name, child);
  }
  return children;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    const isUnfolded = name === "open" && old instanceof HTMLDetailsElement;
    if (!fresh.hasAttribute(name) && !isUnfolded) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * Once a control has been used, its attributes do not set what it shows.
 * @param {Element} control
 */
function reset(control) {
  setUnkept(control, false);
  if (control instanceof HTMLSelectElement) {
    const chosen = [...control.options].findIndex((option) => option.defaultSelected);
    const index = Math.max(chosen, 0);
    if (control.selectedIndex !== index) control.selectedIndex = index;
  } else if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
    control.checked = control.defaultChecked;
  } else if (isText(control) && control.value !== control.defaultValue) {
    control.value = control.defaultValue;
  }
}

/**
 * @param {Element} parent
 * @param {IsInUse} isInUse
 */
function resetWithin(parent, isInUse) {
  for (const control of parent.querySelectorAll("input, select, textarea")) {
    if (!isInUse(control)) reset(control);
  }
}

/**
 * @param {unknown} control
 * @returns {control is HTMLInputElement | HTMLTextAreaElement}
 */
export function isText(control) {
  if (control instanceof HTMLInputElement) return control.type === "text";
  return control instanceof HTMLTextAreaElement;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 * @param {IsInUse} isInUse
 */
function update(old, fresh, isInUse) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const isLeftAlone = isInUse(old);
  // Its default is what was last sent, and so tells whether there is more to send.
  if (isLeftAlone && isText(old) && isText(fresh)) fresh.defaultValue = old.defaultValue;
  // Most of a screen is unchanged, and the browser finds that out much sooner than a walk does.
  if (old.isEqualNode(fresh)) {
    resetWithin(old, isInUse);
  } else {
    copyAttributes(old, fresh);
    morph(old, fresh, isInUse);
  }
  if (!isLeftAlone) reset(old);
}

/**
 * @param {Node} parent
 * @param {Node} model  Its children are used up.
 * @param {IsInUse} isInUse
 */
export function morph(parent, model, isInUse) {
  const old = named(parent);
  const fresh = named(model);
  for (const [name, child] of old) {
    if (!fresh.has(name)) child.remove();
  }
  let next = parent.firstChild;
  for (const [name, child] of fresh) {
    const match = old.get(name);
    if (match) update(match, child, isInUse);
    // Text is moved round an element, which would lose its focus if it were moved itself.
    while (match instanceof Element && next && !(next instanceof Element)) next = next.nextSibling;
    if (match && match === next) next = match.nextSibling;
    else parent.insertBefore(match ?? child, next);
  }
}
