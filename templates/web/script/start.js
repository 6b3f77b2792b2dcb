// What the first screen does by itself.
import { database } from "./database.js";
import { ask } from "./forces.js";
import { enqueue } from "./queue.js";
import { draw, formFields, say, screen, showing } from "./screen.js";
import { keepList } from "./store.js";

/** @import { OpenedList } from "./types.js" */

async function redrawOffer() {
  if (showing.kept) return;
  const { html } = await ask(undefined, formFields());
  await draw({ ...showing, html });
}

/** @param {OpenedList} list */
async function offerAgain(list) {
  await keepList(list);
  await redrawOffer();
  say([`${list.name} is among the armies again.`]);
}

/** @param {string} id  Of an opened list. The forces that use it have their own copies. */
async function withdraw(id) {
  /** @type {OpenedList | undefined} */
  const list = await database.get("lists", id);
  if (!list) return redrawOffer();
  await database.erase("lists", id, () => true);
  const offers = [{ label: "Put it back", take: () => enqueue(() => offerAgain(list)) }];
  try {
    await redrawOffer();
  } catch (error) {
    await keepList(list); // a refusal says that nothing has been changed
    throw error;
  }
  say([`Removed ${list.name} from the armies. Forces that use it still work.`], { offers });
}

/** @param {MouseEvent} event */
function pressWithdraw(event) {
  const id = event.target instanceof HTMLElement && event.target.dataset.withdraws;
  if (!id) return;
  event.stopPropagation(); // it is no action for the server
  // By the second click of a double-click, another list may be under the pointer.
  if (event.detail <= 1) enqueue(() => withdraw(id));
}

export function listenOnTheFirstScreen() {
  screen.addEventListener("click", pressWithdraw);
  screen.addEventListener("input", ({ target }) => {
    // Typed points are the player's own, even if they are those that were suggested.
    if (target instanceof Element && target.id === "points") {
      document.getElementById("suggested-points")?.remove();
    }
  });
}
