// Prints through the browser. The print takes the page's place on paper, since a phone prints the
// whole page whichever frame asks.
import { applyStyles, fontsLoaded } from "./print-html.js";
import { say } from "./screen.js";

/** @typedef {{name: string, css: string, body: string}} Job */

const ADVICE = "Choose 100% scale in the print dialog, to print at true size.";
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

function nextPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** @param {Job} job */
export async function openDialog(job) {
  withdraw();
  const root = stage(job);
  // Safari may not open the dialog so long after the press.
  say([ADVICE], { offers: [{ label: "Open the dialog again", take: () => openDialog(job) }] });
  isLoading = true;
  // Nothing is painted while the dialog is open, so the advice must be there before it.
  await Promise.all([picturesLoaded(root), fontsLoaded(), nextPaint()]);
  isLoading = false;
  window.print();
}

function onPress() {
  if (!isLoading) withdraw();
}

for (const type of PRESSES) addEventListener(type, onPress, true);
