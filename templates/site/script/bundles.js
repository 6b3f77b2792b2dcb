// Unpacks a part into Python's files. `_bundle` in builder/site/making/parts.py packs it.
import { bytesOf, fileOf } from "./downloads.js";

const END_OF_LINE = 10;

/** @typedef {[path: string, content: Uint8Array][]} Files */

/**
 * One of the page's own files, which the browser may well have already.
 * @param {[string, string]} place  Its path for Python, and its address in the release.
 * @returns {Promise<Files[number]>}
 */
async function borrow([path, address]) {
  return [path, new Uint8Array(await fileOf(address))];
}

/**
 * @param {string} part
 * @returns {Promise<Files>}
 */
export async function filesOf(part) {
  const bytes = new Uint8Array(await bytesOf(part));
  let end = bytes.indexOf(END_OF_LINE) + 1;
  const { sizes, borrowed } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files = await Promise.all(Object.entries(borrowed).map(borrow));
  for (const [path, size] of Object.entries(sizes)) {
    files.push([path, bytes.subarray(end, end + size)]);
    end += size;
  }
  return files;
}

/**
 * @param {any} disk  Pyodide's `FS`.
 * @param {string} home
 * @param {Files} files
 */
export function write(disk, home, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of folders) disk.mkdirTree(`${home}/${folder}`);
  for (const [path, content] of files) disk.writeFile(`${home}/${path}`, content);
}
