// What the player is told about downloads: how far one has come, or that it failed.

/** @type {Record<string, string>} */
const NAMES = { python: "Battalia", solver: "the solver", sheets: "the spreadsheet reader" };
const MEGABYTE = 1_000_000;

/** @param {string} id  Of a part of status.html. */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} part */
const nameOf = (part) => NAMES[part] ?? "a part of Battalia";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / MEGABYTE).toFixed(1);

/** @type {Promise<boolean> | undefined} */
let offer;
export let partOnOffer = "";

/** @param {string} part */
export function failureOf(part) {
  const name = nameOf(part);
  return `${name[0].toUpperCase()}${name.slice(1)} could not be downloaded.`;
}

/**
 * @param {string | undefined} part  That which is awaited, if any.
 * @param {{arrived: number, bytes: number}[]} downloads
 */
export function showProgress(part, downloads) {
  element("loading").hidden = !part;
  if (!part) return;
  const arrived = downloads.reduce((sum, download) => sum + download.arrived, 0);
  const bytes = downloads.reduce((sum, download) => sum + download.bytes, 0);
  const isDownloading = arrived < bytes;
  const words = `${isDownloading ? "Downloading" : "Starting"} ${nameOf(part)}…`;
  // A screen reader would say them again at every change.
  if (element("loading-what").textContent !== words) element("loading-what").textContent = words;
  const amount = `${megabytes(arrived)} of ${megabytes(bytes)} MB`;
  element("loading-amount").textContent = isDownloading ? amount : "";
  if (isDownloading) element("loading-bar").setAttribute("value", String(arrived / bytes));
  else element("loading-bar").removeAttribute("value");
}

/**
 * All who ask while the dialog is open get the one answer.
 * @param {string} part
 * @returns {Promise<boolean>}
 */
export function offerToTryAgain(part) {
  const dialog = /** @type {HTMLDialogElement} */ (element("failed-download"));
  offer ??= new Promise((resolve) => {
    partOnOffer = part;
    element("failed-download-what").textContent = failureOf(part);
    element("download-again").onclick = () => dialog.close("again");
    element("download-later").onclick = () => dialog.close();
    dialog.onclose = () => {
      offer = undefined;
      partOnOffer = "";
      resolve(dialog.returnValue === "again");
    };
    dialog.returnValue = "";
    dialog.showModal();
  });
  return offer;
}
