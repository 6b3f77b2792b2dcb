// A round's scores, which are typed one after another. One that was not kept stays in its field.

const UNKEPT = "This score has not been kept.";

/**
 * @param {unknown} control
 * @returns {control is HTMLInputElement}
 */
export function isScore(control) {
  return control instanceof HTMLInputElement && "score" in control.dataset;
}

/** @param {unknown} control */
export function isUnkept(control) {
  return isScore(control) && control.validity.customError;
}

/**
 * The mark is no attribute, so it outlasts a drawing.
 * @param {unknown} control
 * @param {boolean} hasFailed
 */
export function setUnkept(control, hasFailed) {
  if (isScore(control)) control.setCustomValidity(hasFailed ? UNKEPT : "");
}

/** @param {ParentNode} part */
export function scoresIn(part) {
  return [...part.querySelectorAll("input")].filter(isScore);
}

/**
 * To the next score. From the last, to any that is still wanted, or else to the round's button.
 * @param {HTMLInputElement} score
 */
export function goOnFrom(score) {
  const round = score.closest("details");
  if (!round) return;
  const scores = scoresIn(round);
  const next =
    scores[scores.indexOf(score) + 1] ?? scores.find((field) => !field.value || isUnkept(field));
  if (next) {
    next.focus();
    next.select();
  } else {
    document.getElementById(round.dataset.then ?? "")?.focus();
  }
}
