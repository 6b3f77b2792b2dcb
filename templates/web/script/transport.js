// How a request reaches Python: over the network or, on the static site, in a worker.

const { engine } = document.documentElement.dataset;
const loadingEngine = engine ? import(new URL(engine, location.href).href) : null;

/**
 * @param {string} path
 * @param {URLSearchParams | FormData} body
 * @returns {Promise<Response>}
 */
export async function send(path, body) {
  if (loadingEngine) return (await loadingEngine).send(path, body);
  return fetch(path, { method: "POST", body });
}
