// What the worker tells the page unasked.

/**
 * Why a worker can do no more: the part that did not arrive ("python" is all that the start
 * needs), or nothing if it has died.
 * @typedef {{missing?: string}} Trouble
 */

/**
 * @typedef {{kind: "loaded" | "started" | "settled"}
 *   | {kind: "holding", lock: string}
 *   | {kind: "adding" | "done-adding", part: string}
 *   | {kind: "progress", part: string, arrived: number, bytes: number}
 *   | {kind: "broken", trouble: Trouble}} News
 */

/** @param {News} news */
export function tell(news) {
  postMessage(news);
}
