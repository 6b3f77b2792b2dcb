// Files and folders dropped on a screen that has a `data-drops`, which says what they are opened as.
import { open } from "./files.js";
import { enqueue } from "./queue.js";
import { screen, showing } from "./screen.js";
import { commitFocused } from "./typing.js";

/**
 * A folder gives its contents in batches, and then an empty one.
 * @param {FileSystemDirectoryReader} reader
 * @returns {Promise<FileSystemEntry[]>}
 */
async function allIn(reader) {
  /** @type {FileSystemEntry[]} */
  const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  return batch.length ? [...batch, ...(await allIn(reader))] : [];
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}  Each named by its path.
 */
async function filesIn(entry) {
  if (entry.isDirectory) {
    const within = await allIn(/** @type {FileSystemDirectoryEntry} */ (entry).createReader());
    return (await Promise.all(within.map(filesIn))).flat();
  }
  /** @type {File} */
  const file = await new Promise((resolve, reject) => {
    /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject);
  });
  return [new File([file], entry.fullPath.slice(1))];
}

/**
 * It must be asked at once, since a drop's items do not outlast its event.
 * @param {DataTransferItem} item
 */
function dropped(item) {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return filesIn(entry);
  const file = item.getAsFile();
  return file ? [file] : [];
}

/** @param {DragEvent} event */
function zoneFor(event) {
  const zone = screen.querySelector("[data-drops]");
  const hasFiles = event.dataTransfer?.types.includes("Files");
  return hasFiles && zone instanceof HTMLElement ? zone : null;
}

// Anywhere in the window, since a near miss would have the browser leave the page for the file.
addEventListener("dragover", (event) => {
  const zone = zoneFor(event);
  if (!zone) return;
  event.preventDefault();
  zone.classList.add("awaiting");
});

addEventListener("dragleave", (event) => zoneFor(event)?.classList.remove("awaiting"));

addEventListener("drop", (event) => {
  const zone = zoneFor(event);
  if (!zone || !event.dataTransfer) return;
  event.preventDefault();
  zone.classList.remove("awaiting");
  commitFocused();
  const seen = showing;
  const wanted = zone.dataset.drops ?? "";
  const files = Promise.all([...event.dataTransfer.items].map(dropped));
  enqueue(async () => open(wanted, (await files).flat(), seen));
});
