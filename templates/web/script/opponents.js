// What the Game tab needs of the player's other forces, so that one can be the opponent.
import { Refusal } from "./refusal.js";
import * as store from "./store.js";

/** @import { Fields } from "./server.js" */

/**
 * @param {Fields} fields  Of a request.
 * @returns {Promise<Fields>}  To go with them.
 */
export async function keptForcesFor(fields) {
  const asked = new Map(fields);
  if (asked.get("tab") !== "game") return [];
  const forces = (await store.allHeadings()).filter((heading) => heading.kind === "force");
  /** @type {Fields} */
  const added = [["kept-forces", JSON.stringify(forces)]];
  if (asked.get("do") !== "opponent-kept") return added;
  const chosen = await store.read(asked.get("value") ?? "");
  if (!chosen || chosen.deleted) throw new Refusal("That force has been deleted.");
  return [...added, ["kept-draft", JSON.stringify(chosen.draft)]];
}
