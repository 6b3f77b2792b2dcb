// All talk with the server. Addresses are relative, so the page works under any path.
import { allCollections } from "./collections.js";
import { Refusal, Silence } from "./refusal.js";
import { send } from "./transport.js";

/** @import { Answer, Draft, Opened, OpenedList } from "./types.js" */
/** @typedef {[string, string][]} Fields */

const PICTURE = /\.(png|jpe?g)$/i;
const TOO_LARGE = 413;

/**
 * @param {string} path
 * @param {URLSearchParams | FormData} body
 */
async function post(path, body) {
  body.append("collections", JSON.stringify(await allCollections()));
  const response = await send(path, body).catch((error) => {
    throw error instanceof Refusal ? error : new Silence();
  });
  if (response.ok) return response;
  if (response.status === TOO_LARGE) {
    throw new Refusal("That is far too large. Check that it is the right file.");
  }
  const refusal = await response.json().catch(() => null);
  throw refusal?.notices ? new Refusal(...refusal.notices) : new Silence();
}

/**
 * @param {Draft | undefined} draft
 * @returns {Fields}
 */
function fieldsOf(draft) {
  const parts = Object.entries(draft ?? {}).filter(([, value]) => value !== undefined);
  return parts.map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
}

/**
 * One side of a battle has no use for the map, which may be far larger than all the rest.
 * @param {Draft | undefined} draft
 * @param {Fields} fields
 */
function parted(draft, fields) {
  const isOneSide = draft?.battle && fields.find(([name]) => name === "side")?.[1];
  if (!isOneSide) return { sent: draft, withheld: {} };
  const files = Object.entries(draft.files ?? {});
  const needed = Object.fromEntries(files.filter(([path]) => !PICTURE.test(path)));
  const withheld = Object.fromEntries(files.filter(([path]) => PICTURE.test(path)));
  return { sent: { ...draft, files: needed }, withheld };
}

/** @param {Response} response */
async function fileIn(response) {
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type });
}

/** Settles when Python has started. */
export async function ready() {
  await post("ready", new URLSearchParams());
}

/**
 * The screen for a draft, after any action among the fields.
 * @param {Draft | undefined} draft
 * @param {Fields} fields
 * @returns {Promise<Answer>}
 */
export async function view(draft, fields) {
  const { sent, withheld } = parted(draft, fields);
  const response = await post("view", new URLSearchParams([...fieldsOf(sent), ...fields]));
  const answer = await response.json();
  if (answer.draft?.files) Object.assign(answer.draft.files, withheld);
  if (answer.draft) answer.draft.files ??= draft?.files;
  return answer;
}

/**
 * @param {import("./files.js").Wanted} wanted  "force" takes files of any kind.
 * @param {(File | string)[]} things  Files, or a link.
 * @param {Draft | undefined} showing
 * @param {string} side
 * @returns {Promise<Opened>}
 */
export async function open(wanted, things, showing, side) {
  const body = new FormData();
  for (const thing of things) {
    if (thing instanceof File) body.append("file", thing, thing.webkitRelativePath || thing.name);
    else body.append("link", thing);
  }
  // As JSON, since a form with files in it would change the ends of a text's lines.
  if (showing) body.append("showing", JSON.stringify({ ...showing, side }));
  return (await post(`open/${wanted}`, body)).json();
}

/**
 * The draft with this version of a list in place of its own.
 * @param {Draft} draft
 * @param {OpenedList} list
 * @returns {Promise<Draft>}
 */
export async function updated(draft, list) {
  const body = new URLSearchParams([...fieldsOf(draft), ["list", JSON.stringify(list)]]);
  return (await post("update", body)).json();
}

/**
 * @param {Draft} draft
 * @param {Fields} fields
 * @returns {Promise<File | import("./print-dialog.js").Job>}  A job, if no PDF can be made.
 */
export async function print(draft, fields) {
  const { sent } = parted(draft, fields);
  const response = await post("print", new URLSearchParams([...fieldsOf(sent), ...fields]));
  return response.headers.has("Content-Disposition") ? fileIn(response) : response.json();
}

/** @param {Draft} draft */
export async function zip(draft) {
  return fileIn(await post("zip", new URLSearchParams(fieldsOf(draft))));
}

/**
 * @param {Draft | undefined} draft
 * @param {Fields} fields
 * @returns {Promise<import("./sheets.js").Preview>}
 */
export async function preview(draft, fields) {
  return (await post("preview", new URLSearchParams([...fieldsOf(draft), ...fields]))).json();
}

/**
 * @param {string} address
 * @returns {Promise<string>}  The HTML of its QR code, with any advice.
 */
export async function code(address) {
  return (await (await post("code", new URLSearchParams({ address }))).json()).html;
}
