// A request's fields as bytes, as a browser would send them.

/** @param {string} name */
const quoted = (name) => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;

/**
 * WebKit lets no script read a form that has a file in it, so this writes one out.
 * @param {FormData} fields
 */
function multipart(fields) {
  const boundary = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {BlobPart[]} */
  const pieces = [];
  for (const [name, value] of fields) {
    const file = value instanceof File ? `; filename=${quoted(value.name)}` : "";
    const heading = `Content-Disposition: form-data; name=${quoted(name)}${file}`;
    pieces.push(`--${boundary}\r\n${heading}\r\n\r\n`, value, "\r\n");
  }
  pieces.push(`--${boundary}--\r\n`);
  return new Blob(pieces, { type: `multipart/form-data; boundary=${boundary}` });
}

/** @param {URLSearchParams | FormData} fields */
export async function encoded(fields) {
  const message = new Response(fields instanceof FormData ? multipart(fields) : fields);
  return { type: message.headers.get("Content-Type"), body: await message.arrayBuffer() };
}
