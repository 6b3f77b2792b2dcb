// The page's end of the service worker: says when the site is kept, and when a new release is.
import { enqueue } from "../script/queue.js";
import { part } from "../script/screen.js";
import { RELEASE, SITE } from "./names.js";

const SCRIPT = `${SITE}service-worker.js`;
const WORDS = {
  keeping: "Saving Battalia on this device, for use with no connection…",
  kept: "Battalia is saved on this device, and works with no connection.",
  unkept: "Battalia is not yet saved on this device, so it needs a connection.",
};

let isLeftForNextVisit = false;

/** @param {keyof typeof WORDS} state */
function show(state) {
  part("offline-state").dataset.state = state;
  part("offline-words").textContent = WORDS[state];
  part("keep-again").hidden = state !== "unkept";
}

/** At first, a site within another's folder is under that one's service worker. */
function controller() {
  const { controller } = navigator.serviceWorker;
  return controller?.scriptURL === SCRIPT ? controller : null;
}

/** The service worker then fetches whatever it lacks, and reports. */
function askForAReport() {
  controller()?.postMessage("report");
}

/** @param {MessageEvent<{release: string, isWhole: boolean}>} report */
function hear({ data: { release, isWhole } }) {
  show(isWhole ? "kept" : "unkept");
  const isNew = controller() && isWhole && release !== RELEASE;
  part("new-release").hidden = !isNew || isLeftForNextVisit;
}

/** @param {ServiceWorker | null} installing */
function follow(installing) {
  if (!installing || controller()) return;
  show("keeping");
  installing.addEventListener("statechange", () => {
    if (installing.state === "redundant" && !controller()) show("unkept");
  });
}

/** Installs the site, or the host's newer release of it. */
async function keep() {
  askForAReport();
  try {
    const registration = await navigator.serviceWorker.register(SCRIPT, { updateViaCache: "none" });
    follow(registration.installing);
    // A forced reload goes around the service worker.
    if (!controller()) registration.active?.postMessage("report");
    if (!registration.installing) await registration.update().catch(() => {});
  } catch (error) {
    // A TypeError is the network's. Any other means that this browser or host does not allow it.
    if (error instanceof TypeError && !controller()) show("unkept");
  }
}

function begin() {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = hear;
  serviceWorker.oncontrollerchange = askForAReport;
  part("keep-again").onclick = keep;
  addEventListener("online", keep);
  // On a phone's home screen, the page may be open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || keep());
  keep();
}

// Through the queue, so that what the player has just done is kept first.
part("take-release").onclick = () => setTimeout(() => enqueue(() => location.reload()));
part("leave-release").onclick = () => {
  isLeftForNextVisit = true;
  part("new-release").hidden = true;
};

if (navigator.serviceWorker) {
  // While any tab holds this, the release's files are kept.
  navigator.locks
    ?.request(RELEASE, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  // Python's own downloads come first.
  if (document.documentElement.dataset.python) begin();
  else document.addEventListener("python-settled", begin, { once: true });
}
