// Prints through the browser. The print takes the page's place on paper, since a phone prints the
// whole page whichever frame asks.
import { applyStyles, fontsLoaded } from "./print-html.js";
import { say } from "./screen.js";

/** @typedef {{name: string, css: string, body: string}} Job */

const ADVICE =
  "In the print dialog, choose 100% scale, so that cards and flags are their true size.";
const IN_PLACE_OF_THE_PAGE = `
  html { color-scheme: light !important; background: none !important; }
  body > * { display: none !important; }
  body > #printed { display: block !important; }`;
// A phone reports `afterprint` while its dialog still needs the print, so a press ends it instead.
const PRESSES = ["pointerdown", "keydown", "input"];

let withdraw = () => {};
let isLoading = false;

/** @param {string} css */
function forPaper(css) {
  const styles = new CSSStyleSheet();
  styles.replaceSync(`@media print { ${css} }`);
  return styles;
}

/**
 * @param {Job} job
 * @returns {ShadowRoot}  It keeps the page's styles from the print.
 */
function stage({ name, css, body }) {
  const host = document.createElement("div");
  host.id = "printed";
  host.hidden = true;
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = body;
  applyStyles(root);
  root.adoptedStyleSheets = [forPaper(css)];
  // Only the document's own styles can size the paper.
  document.adoptedStyleSheets = [forPaper(css + IN_PLACE_OF_THE_PAGE)];
  document.body.append(host);
  const { title } = document;
  document.title = name; // “Save as PDF” names its file by this
  withdraw = () => {
    host.remove();
    document.adoptedStyleSheets = [];
    document.title = title;
    withdraw = () => {};
  };
  return root;
}

/** @param {ShadowRoot} root */
function picturesLoaded(root) {
  return Promise.allSettled([...root.querySelectorAll("img")].map((picture) => picture.decode()));
}

/** @param {Job} job */
export async function openDialog(job) {
  withdraw();
  isLoading = true;
  await Promise.all([picturesLoaded(stage(job)), fontsLoaded()]);
  isLoading = false;
  // Safari may not open the dialog so long after the press.
  say([ADVICE], { offers: [{ label: "Open the dialog again", take: () => openDialog(job) }] });
  window.print();
}

function onPress() {
  if (!isLoading) withdraw();
}

for (const type of PRESSES) addEventListener(type, onPress, true);
