// What a press that prints does: it saves a PDF or, where none can be made, opens the print dialog.
import { save } from "./files.js";
import { living } from "./forces.js";
import { openDialog } from "./print-dialog.js";
import { enqueue } from "./queue.js";
import { formFields, say } from "./screen.js";
import * as server from "./server.js";

/** @import { Showing } from "./types.js" */

/**
 * @param {Showing} seen
 * @param {server.Fields} fields
 */
async function print(seen, fields) {
  const { draft } = await living(seen.id);
  say(["Setting the pages…"]);
  const printed = await server.print(draft, [["side", seen.view.side], ...fields]);
  if (!(printed instanceof File)) return openDialog(printed);
  save(printed);
  say();
}

/**
 * @param {HTMLButtonElement} button  Its `data-prints` has fields to add, as a query string.
 * @param {Showing} seen
 */
export function pressPrint(button, seen) {
  const fields = [...formFields(), ...new URLSearchParams(button.dataset.prints)];
  fields.push(["page", new URL("#", location.href).href]); // for a link in the print
  enqueue(() => print(seen, fields));
}
