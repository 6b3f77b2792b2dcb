// The site's large files, which the build has compressed.
import contents from "./contents.js";

/**
 * @param {string} part
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
export async function download(part) {
  const response = await fetch(new URL(`../../${contents.parts[part].path}`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${part}: ${response.status}`);
  return response.body.pipeThrough(new DecompressionStream("gzip"));
}

/** @param {string} part */
export async function bytesOf(part) {
  return new Response(await download(part)).arrayBuffer();
}
